// A store of your own. Its tables are arrays and maps here: put your database behind them, and make each method
// one transaction. `own-store.test.ts` checks it against the contract.
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Append,
  assertResend,
  type CommitBatch,
  decodeRow,
  encodeAppend,
  type EventStore,
  NO_STREAM,
  type Row,
  type Snapshot,
  StoreUnavailable,
  UnknownPosition,
} from 'whichone/core';

const POLL_MS = 20;
const BATCH_ROWS = 100;
const BATCH_CHARACTERS = 1_000_000;

export class Database {
  readonly id = crypto.randomUUID();
  /** In the order of their commits. Positions only rise. */
  rows: (Row & { position: number })[] = [];
  readonly snapshots = new Map<string, Snapshot>();
  readonly documents = new Map<string, string>();
}

export class OwnStore implements EventStore {
  private isClosed = false;

  constructor(private readonly database: Database) {}

  append = (stream: string, expected: number, append: Append) => this.write(stream, expected, append, false);
  supplant = (stream: string, expected: number, append: Append) => this.write(stream, expected, append, true);

  read = async (stream: string, after: number, limit: number) =>
    this.rowsOf(stream)
      .filter(({ lastRevision }) => lastRevision > after)
      .slice(0, limit)
      .map(decodeRow);

  identity = async () => this.db.id;
  head = async (stream: string) => this.headOf(stream);
  end = async () => String(this.lastPosition);
  loadSnapshot = async (stream: string) => this.db.snapshots.get(stream);
  getDocument = async (key: string) => this.db.documents.get(key);
  putDocument = async (key: string, body: string) => void this.db.documents.set(key, body);
  close = async () => void (this.isClosed = true);

  async *streams() {
    yield* new Set(this.db.rows.map(({ stream }) => stream));
  }

  /** A snapshot that comes after an erasure must not bring its words back. */
  async saveSnapshot(stream: string, snapshot: Snapshot) {
    const [first] = this.rowsOf(stream);
    const oldest = this.db.snapshots.get(stream)?.revision ?? (first && decodeRow(first).firstRevision);
    if (oldest !== undefined && snapshot.revision >= oldest) this.db.snapshots.set(stream, snapshot);
  }

  async *subscribe(after: string | null, signal: AbortSignal): AsyncIterable<CommitBatch> {
    let position = Number(after);
    if (!(position <= this.lastPosition)) throw new UnknownPosition(String(after));
    for (let isFirst = true; !signal.aborted && !this.isClosed; isFirst = false) {
      const rows = this.batchAfter(position);
      position = rows.at(-1)?.position ?? position;
      const caughtUp = position === this.lastPosition;
      if (isFirst || rows.length > 0)
        yield { commits: rows.map(decodeRow), position: `${position}`, caughtUp };
      else await sleep(POLL_MS);
    }
  }

  private async write(stream: string, expected: number, append: Append, purges: boolean): Promise<void> {
    const body = encodeAppend(append);
    if (this.headOf(stream) !== expected) return assertResend(this, stream, expected, append);
    const position = this.lastPosition + 1;
    if (purges) {
      this.db.rows = this.db.rows.filter((row) => row.stream !== stream);
      this.db.snapshots.delete(stream);
    }
    this.db.rows.push({ stream, lastRevision: expected + append.events.length, body, position });
  }

  private batchAfter(position: number) {
    const rows = this.db.rows.filter((row) => row.position > position).slice(0, BATCH_ROWS);
    let characters = 0;
    return rows.filter(({ body }) => (characters += body.length) - body.length < BATCH_CHARACTERS);
  }

  private rowsOf = (stream: string) => this.db.rows.filter((row) => row.stream === stream);
  private headOf = (stream: string) => this.rowsOf(stream).at(-1)?.lastRevision ?? NO_STREAM;

  /** Any failure to reach the database must be a `StoreUnavailable`. */
  private get db() {
    if (this.isClosed) throw new StoreUnavailable('the store is closed');
    return this.database;
  }

  private get lastPosition() {
    return this.db.rows.at(-1)?.position ?? 0;
  }
}
