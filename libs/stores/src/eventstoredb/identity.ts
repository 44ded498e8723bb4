import { randomUUID } from 'node:crypto';
import { jsonEvent, NO_STREAM } from '@eventstore/db-client';
import { NewerStoreFormat, NoStore } from '../errors.js';
import type { Connection } from './connection.js';
import { FORMAT, STORE_STREAM } from './layout.js';

/**
 * Reads the log's identity. The first writer to come gives it one.
 *
 * @throws StoreUnusable
 */
export async function identify(connection: Connection, readOnly: boolean): Promise<string> {
  for (;;) {
    const last = await connection.readLast(STORE_STREAM);
    if (last) {
      const { identity, format } = last.data as { identity: string; format: number };
      if (format > FORMAT) throw new NewerStoreFormat('this EventStoreDB log', format, FORMAT);
      return identity;
    }
    if (readOnly) throw new NoStore('there is no event store in this EventStoreDB');
    const created = jsonEvent({ type: 'StoreCreated', data: { identity: randomUUID(), format: FORMAT } });
    await connection.append(STORE_STREAM, NO_STREAM, [created]);
  }
}
