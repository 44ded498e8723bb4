import { jsonEvent, NO_STREAM } from '@eventstore/db-client';
import type { Connection } from './connection.js';

/** The server hides a stream's events before revision `$tb` and all but its last `$maxCount`. */
type Limit = '$tb' | '$maxCount';

/** The `$tb` by which the server marks a stream as deleted, until something is appended to it. */
const DELETED = 2 ** 63;

export async function isSoftDeleted(connection: Connection, stream: string): Promise<boolean> {
  const last = await connection.readLast(`$$${stream}`);
  return (last?.data as Partial<Record<Limit, number>> | undefined)?.$tb === DELETED;
}

/** Never lowers the limit, and keeps whatever else an operator has set, such as an ACL. */
export async function raiseLimit(
  connection: Connection,
  stream: string,
  limit: Limit,
  value: number,
): Promise<void> {
  const metastream = `$$${stream}`;
  for (;;) {
    const last = await connection.readLast(metastream);
    const current = last?.data as Partial<Record<Limit, number>> | undefined;
    if ((current?.[limit] ?? 0) >= value) return;
    const event = jsonEvent({ type: '$metadata', data: { ...current, [limit]: value } });
    if (await connection.append(metastream, last?.revision ?? NO_STREAM, [event])) return;
  }
}
