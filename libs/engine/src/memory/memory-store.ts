/* eslint-disable @typescript-eslint/require-await -- the port is asynchronous, and memory has nothing to await */
import {
  type Append,
  assertResend,
  type Commit,
  type CommitBatch,
  decodeRow,
  encodeAppend,
  type EventStore,
  NO_STREAM,
  type Position,
  type Row,
  type Snapshot,
  StoreUnavailable,
  UnknownPosition,
} from '../ports/index.js';
import { MemoryLog } from './memory-log.js';

const BATCH_COMMITS = 256;
const BATCH_CHARACTERS = 2 * 1024 * 1024;

export interface MemoryStoreOptions {
  /** Past this, the sessions that were used least recently are forgotten. 64 MiB by default. */
  readonly maxBytes?: number;
}

/** Sessions in this process's memory, within a bound. Nothing outlives the process. */
export class MemoryStore implements EventStore {
  private isClosed = false;

  /** Stores that are given one `log` are handles on the same sessions. */
  constructor(
    { maxBytes }: MemoryStoreOptions = {},
    private readonly log = new MemoryLog(maxBytes),
  ) {}

  async identity(): Promise<string> {
    return this.open.identity;
  }

  append(stream: string, expectedRevision: number, append: Append): Promise<void> {
    return this.write(stream, expectedRevision, append, 'append');
  }

  supplant(stream: string, expectedRevision: number, append: Append): Promise<void> {
    return this.write(stream, expectedRevision, append, 'supplant');
  }

  async read(stream: string, after: number, limit: number): Promise<Commit[]> {
    const rows = this.open.rowsOf(stream);
    const first = rows.findLastIndex(({ lastRevision }) => lastRevision <= after) + 1;
    return rows.slice(first, first + limit).map(decodeRow);
  }

  async head(stream: string): Promise<number> {
    return headOf(this.open.rowsOf(stream));
  }

  async *streams(): AsyncIterable<string> {
    yield* this.open.names();
  }

  async end(): Promise<Position> {
    return String(this.open.end);
  }

  async *subscribe(after: Position | null, signal: AbortSignal): AsyncIterable<CommitBatch> {
    let position = after ?? '0';
    if (!/^\d+$/.test(position) || Number(position) > this.log.end) throw new UnknownPosition(position);
    const isOver = (): boolean => signal.aborted || this.isClosed;
    while (!isOver()) {
      const batch = this.batchAfter(Number(position));
      yield batch;
      ({ position } = batch);
      while (Number(position) === this.log.end && !isOver()) await this.log.changed(signal);
    }
  }

  async loadSnapshot(stream: string): Promise<Snapshot | undefined> {
    return this.open.snapshotOf(stream);
  }

  async saveSnapshot(stream: string, snapshot: Snapshot): Promise<void> {
    this.open.keepSnapshot(stream, snapshot);
  }

  async putDocument(key: string, body: string): Promise<void> {
    this.open.documents.set(key, body);
  }

  async getDocument(key: string): Promise<string | undefined> {
    return this.open.documents.get(key);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    this.log.wakeWatchers();
  }

  private get open(): MemoryLog {
    if (this.isClosed) throw new StoreUnavailable('the store is closed');
    return this.log;
  }

  private async write(
    stream: string,
    expectedRevision: number,
    append: Append,
    mode: 'append' | 'supplant',
  ): Promise<void> {
    const log = this.open;
    const row = { stream, lastRevision: expectedRevision + append.events.length, body: encodeAppend(append) };
    if (headOf(log.rowsOf(stream)) !== expectedRevision)
      return assertResend(this, stream, expectedRevision, append);
    if (mode === 'supplant') log.purge(stream);
    log.add(row, expectedRevision + 1);
  }

  private batchAfter(position: number): CommitBatch {
    const commits: Commit[] = [];
    let characters = 0;
    for (const row of this.log.rowsAfter(position)) {
      commits.push(decodeRow(row));
      characters += row.body.length;
      const isFull = commits.length === BATCH_COMMITS || characters >= BATCH_CHARACTERS;
      if (isFull && row.position < this.log.end)
        return { commits, position: String(row.position), caughtUp: false };
    }
    return { commits, position: String(this.log.end), caughtUp: true };
  }
}

const headOf = (rows: readonly Row[]): number => rows.at(-1)?.lastRevision ?? NO_STREAM;
