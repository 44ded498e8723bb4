import type { RecordedEvent } from '@eventstore/db-client';
import { type Commit, type Damage, DamagedStream, NO_STREAM } from '@whichone/engine/ports';
import { PAGE_BYTES, pageOf } from '../pages.js';
import { type Connection, Tombstoned } from './connection.js';
import { Assembler, deletionOf, endsCommit, isDamage, partOf, sessionStream } from './layout.js';
import { isSoftDeleted } from './stream-metadata.js';

/** The server counts events, not commits, so a read asks for more than it needs and stops when it has enough. */
const EVENTS_A_COMMIT = 16;

interface Gathered {
  readonly commits: Commit[];
  readonly isFull: boolean;
  readonly damage?: Damage;
  /** The read began in the middle of a commit, which starts here. */
  readonly startsAt?: bigint;
  /** The events that were asked for ran out before the page was complete. */
  readonly needsMore?: boolean;
}

/** `EventStore.read` */
export async function readPage(
  connection: Connection,
  stream: string,
  after: number,
  limit: number,
): Promise<Commit[]> {
  const name = sessionStream(stream);
  const read = (fromRevision: bigint, maxCount: number): Promise<Gathered> =>
    connection.readWith(name, { fromRevision, maxCount }, (events) => gather(events, limit, maxCount));
  try {
    let [from, maxCount] = [BigInt(after + 1), limit * EVENTS_A_COMMIT];
    let page = await read(from, maxCount);
    if (page.startsAt !== undefined) page = await read((from = page.startsAt), maxCount);
    while (page.needsMore) page = await read(from, (maxCount *= EVENTS_A_COMMIT));
    if (page.damage) throw new DamagedStream(page.damage);
    // To a read, a stream that an operator deleted looks like one that never was.
    const isDeleted =
      page.commits.length === 0 && after === NO_STREAM && (await isSoftDeleted(connection, name));
    if (isDeleted) throw new DamagedStream(deletionOf(stream));
    return pageOf(page.commits, page.isFull);
  } catch (error) {
    throw error instanceof Tombstoned ? new DamagedStream(deletionOf(stream)) : error;
  }
}

async function gather(
  events: AsyncIterable<RecordedEvent>,
  limit: number,
  maxCount: number,
): Promise<Gathered> {
  const assembler = new Assembler();
  const commits: Commit[] = [];
  let startsAt: bigint | undefined;
  let [count, bytes] = [0, 0];
  for await (const event of events) {
    const index = partOf(event)?.index ?? 0;
    if (count++ === 0 && index > 0) startsAt = event.revision - BigInt(index);
    const commit = assembler.add(event);
    if (!commit) continue;
    if (isDamage(commit)) return { commits, isFull: false, startsAt, damage: commit };
    bytes += Buffer.byteLength(JSON.stringify(commit));
    const isFull = bytes >= PAGE_BYTES;
    if (commits.push(commit) === limit || isFull) return { commits, isFull, startsAt };
  }
  return { commits, isFull: false, startsAt, needsMore: count === maxCount };
}

/** `EventStore.head`. A deleted stream has no revisions. */
export async function headOf(connection: Connection, stream: string): Promise<number> {
  const last = await connection.readLast(sessionStream(stream)).catch((error: unknown) => {
    if (!(error instanceof Tombstoned)) throw error;
  });
  if (!last) return NO_STREAM;
  return Number(last.revision) - (endsCommit(last) ? 0 : (partOf(last)?.index ?? 0) + 1);
}
