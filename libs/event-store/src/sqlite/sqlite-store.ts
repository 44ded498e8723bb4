import type { Database } from 'better-sqlite3';
import { assertResend, decodeRow, encodeAppend } from '../encoding.js';
import { messageOf, StoreUnavailable } from '../errors.js';
import { NO_STREAM } from '../event-store.js';
import type { Append, Commit, CommitBatch, EventStore, Position, Snapshot } from '../event-store.js';
import { GroupCommit } from '../group-commit.js';
import { pageNames, poll } from '../numbered-log.js';
import { BATCH_BYTES, BATCH_COMMITS } from '../subscription.js';
import { openDatabase, openMemoryDatabase } from './database.js';
import { isSqliteError } from './failures.js';
import { Scrubber } from './scrubber.js';
import { prepareStatements, type Statements } from './statements.js';

/** Runs inside the group's transaction. One that is refused has changed nothing, so none needs a savepoint. */
type Write = () => unknown;

export class SqliteStore implements EventStore {
  private readonly sql: Statements;
  private readonly writes: GroupCommit<Write, unknown>;
  private readonly scrubber: Scrubber | undefined;
  private readonly closing = new AbortController();

  static async open(folder: string, readOnly: boolean): Promise<SqliteStore> {
    return new SqliteStore(await openDatabase(folder, readOnly));
  }

  static inMemory(): SqliteStore {
    return new SqliteStore(openMemoryDatabase());
  }

  private constructor(private readonly db: Database) {
    this.sql = prepareStatements(db);
    const commit = db.transaction((writes: Write[]) => writes.map((write) => write()));
    this.writes = new GroupCommit((writes) => this.attempt(() => commit.immediate(writes)));
    this.scrubber = db.readonly ? undefined : new Scrubber(db);
    this.scrubber?.schedule(0);
  }

  identity(): Promise<string> {
    return this.attempt(() => String(this.sql.identity.get()));
  }

  append(stream: string, expectedRevision: number, append: Append): Promise<void> {
    return this.insert(stream, expectedRevision, append);
  }

  supplant(stream: string, expectedRevision: number, append: Append): Promise<void> {
    return this.insert(stream, expectedRevision, append, () => {
      this.sql.beginPurge.run(stream, expectedRevision + 1);
      this.sql.dropSnapshot.run(stream);
      this.scrubber?.schedule();
    });
  }

  read(stream: string, after: number, limit: number): Promise<Commit[]> {
    return this.attempt(() => this.sql.read.all({ stream, after, limit }).map(decodeRow));
  }

  head(stream: string): Promise<number> {
    return this.attempt(() => this.sql.head.get(stream) ?? NO_STREAM);
  }

  streams(): AsyncIterable<string> {
    return pageNames((after, limit) => this.attempt(() => this.sql.names.all(after, limit)));
  }

  end(): Promise<Position> {
    return this.attempt(() => String(this.sql.end.get() ?? 0));
  }

  subscribe(after: Position | null, signal: AbortSignal): AsyncIterable<CommitBatch> {
    return poll(this, after, AbortSignal.any([signal, this.closing.signal]));
  }

  batchAfter(position: Position): Promise<CommitBatch> {
    return this.attempt(() => this.readBatch(position));
  }

  loadSnapshot(stream: string): Promise<Snapshot | undefined> {
    return this.attempt(() => this.sql.loadSnapshot.get(stream));
  }

  async saveSnapshot(stream: string, { revision, body }: Snapshot): Promise<void> {
    await this.writes.submit(() => this.sql.saveSnapshot.run({ stream, revision, body }), body.length);
  }

  async putDocument(key: string, body: string): Promise<void> {
    await this.writes.submit(() => this.sql.putDocument.run(key, body), body.length);
  }

  getDocument(key: string): Promise<string | undefined> {
    return this.attempt(() => this.sql.getDocument.get(key));
  }

  async ping(): Promise<void> {
    await this.end();
  }

  async close(): Promise<void> {
    this.closing.abort();
    await this.writes.close();
    if (!this.db.open) return;
    this.scrubber?.finish();
    this.db.close();
  }

  private async insert(
    stream: string,
    expectedRevision: number,
    append: Append,
    also?: Write,
  ): Promise<void> {
    const body = encodeAppend(append);
    const inserted = await this.writes.submit(() => {
      if ((this.sql.head.get(stream) ?? NO_STREAM) !== expectedRevision) return false;
      this.sql.insert.run(stream, expectedRevision + append.events.length, body);
      also?.();
      return true;
    }, body.length);
    if (!inserted) await assertResend(this, stream, expectedRevision, append);
  }

  private readBatch(after: Position): CommitBatch {
    const commits: Commit[] = [];
    let last = Number(after);
    let rows = 0;
    let bytes = 0;
    for (const [position, stream, lastRevision, body] of this.sql.log.iterate(last)) {
      if (rows++ === BATCH_COMMITS || bytes >= BATCH_BYTES)
        return { commits, position: String(last), caughtUp: false };
      last = position;
      if (body === null) continue;
      bytes += body.length;
      commits.push(decodeRow({ stream, lastRevision, body }));
    }
    return { commits, position: String(last), caughtUp: true };
  }

  private attempt<Result>(work: () => Result): Promise<Result> {
    return new Promise((resolve) => {
      if (!this.db.open) throw new StoreUnavailable('the store is closed');
      try {
        resolve(work());
      } catch (error) {
        throw isSqliteError(error) ? new StoreUnavailable(`SQLite: ${messageOf(error)}`) : error;
      }
    });
  }
}
