import { type AllStreamRecordedEvent, END, type Position as LogPosition, START } from '@eventstore/db-client';
import {
  type Commit,
  type CommitBatch,
  type Damage,
  type Position,
  UnknownPosition,
} from '@whichone/engine/ports';
import { BATCH_COMMITS, PAGE_BYTES } from '../pages.js';
import { GATHER_MS, pause } from '../subscription.js';
import type { Connection } from './connection.js';
import { Assembler, endsCommit, isDamage, SESSION_PREFIX, STORE_STREAM } from './layout.js';

/** The server's first record is its own, so none of ours is ever here. */
const ORIGIN: LogPosition = { commit: 0n, prepare: 0n };
const FIRST_PAGE = 4;
const LATER_PAGES = 256;

export const BEGINNING = format(ORIGIN);

/** The sessions' commits within `$all`, which also holds snapshots and other applications' events. */
export class CommitLog {
  /** The last search for the end, so that the next need not pass the same foreign events again. */
  private searched = { from: ORIGIN, found: ORIGIN };

  constructor(private readonly connection: Connection) {}

  async end(): Promise<Position> {
    return format(await this.findEnd());
  }

  /** Ends when `signal` aborts or the connection is replaced. */
  async *follow(after: Position, signal: AbortSignal): AsyncIterable<CommitBatch> {
    const start = parse(after);
    let end = await this.findEnd();
    if (isAfter(start, end)) throw new UnknownPosition(after);
    if (!isAfter(end, start)) yield { commits: [], position: after, caughtUp: true };

    const assembler = new Assembler();
    let batch: (Commit | Damage)[] = [];
    let bytes = 0;
    for await (const event of this.connection.subscribe(
      SESSION_PREFIX,
      start.commit ? start : START,
      signal,
    )) {
      if (signal.aborted) return;
      const commit = assembler.add(event);
      if (!commit) continue;
      batch.push(commit);
      bytes += Buffer.byteLength(JSON.stringify(commit));

      if (isAfter(event.position, end)) {
        await pause(GATHER_MS, signal);
        end = await this.findEnd();
      }
      const caughtUp = !isAfter(end, event.position);
      if (!caughtUp && batch.length < BATCH_COMMITS && bytes < PAGE_BYTES) continue;
      yield { ...sortOut(batch), position: format(event.position), caughtUp };
      batch = [];
      bytes = 0;
      if (!caughtUp) end = await this.findEnd();
    }
  }

  private async findEnd(): Promise<LogPosition> {
    let page = await this.connection.readLogBefore(END, FIRST_PAGE);
    const from = page[0]?.position ?? ORIGIN;
    const logWasRestored = isAfter(this.searched.from, from);
    const earlier = logWasRestored ? { from: ORIGIN, found: ORIGIN } : this.searched;
    for (;;) {
      const newest = page.find(isEndOfCommit);
      const oldest = page.at(-1);
      if (newest || !oldest || !isAfter(oldest.position, earlier.from) || page.some(isOurFirst)) {
        this.searched = { from, found: newest?.position ?? earlier.found };
        return this.searched.found;
      }
      page = await this.connection.readLogBefore(oldest.position, LATER_PAGES);
      page = page.filter(({ position }) => isAfter(oldest.position, position));
    }
  }
}

function sortOut(batch: readonly (Commit | Damage)[]): Pick<CommitBatch, 'commits' | 'damaged'> {
  const damaged = batch.filter(isDamage);
  const commits = batch.filter((read): read is Commit => !isDamage(read));
  return damaged.length > 0 ? { commits, damaged } : { commits };
}

function isEndOfCommit(event: AllStreamRecordedEvent): boolean {
  return event.streamId.startsWith(SESSION_PREFIX) && endsCommit(event);
}

function isOurFirst(event: AllStreamRecordedEvent): boolean {
  return event.streamId === STORE_STREAM && event.revision === 0n;
}

function isAfter(one: LogPosition, other: LogPosition): boolean {
  return one.commit === other.commit ? one.prepare > other.prepare : one.commit > other.commit;
}

function format({ commit, prepare }: LogPosition): Position {
  return [commit, prepare].join('/');
}

function parse(position: Position): LogPosition {
  const [, commit, prepare] = /^(\d+)\/(\d+)$/.exec(position) ?? [];
  if (commit === undefined || prepare === undefined) throw new UnknownPosition(position);
  return { commit: BigInt(commit), prepare: BigInt(prepare) };
}
