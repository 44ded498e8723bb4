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
  type Snapshot,
} from '@whichone/engine/ports';
import type { Database } from 'better-sqlite3';
import { GroupCommit } from '../group-commit.js';
import { pageNames, poll } from '../numbered-log.js';
import { BATCH_BYTES, BATCH_COMMITS } from '../subscription.js';
import { openDatabase, openMemoryDatabase } from './database.js';
import { attempt } from './failures.js';
import { prepareStatements, type Statements } from './statements.js';
import { WriterThread } from './writer-thread.js';
import { DirectWriter, type Write, type Writer } from './writer.js';

export class SqliteStore implements EventStore {
  private readonly sql: Statements;
  private readonly writes: GroupCommit<Write, boolean>;
  private readonly closing = new AbortController();
  private closed: Promise<void> | undefined;

  static async open(folder: string, readOnly: boolean, writesOnThread: boolean): Promise<SqliteStore> {
    const db = await openDatabase(folder, readOnly);
    return new SqliteStore(
      db,
      writesOnThread && !readOnly ? new WriterThread(db.name) : new DirectWriter(db),
    );
  }

  static inMemory(): SqliteStore {
    const db = openMemoryDatabase();
    return new SqliteStore(db, new DirectWriter(db));
  }

  private constructor(
    private readonly db: Database,
    private readonly writer: Writer,
  ) {
    this.sql = prepareStatements(db);
    this.writes = new GroupCommit((writes) => writer.commit(writes));
  }

  identity(): Promise<string> {
    return attempt(this.db, () => String(this.sql.identity.get()));
  }

  append(stream: string, expectedRevision: number, append: Append): Promise<void> {
    return this.insert('append', stream, expectedRevision, append);
  }

  supplant(stream: string, expectedRevision: number, append: Append): Promise<void> {
    return this.insert('supplant', stream, expectedRevision, append);
  }

  read(stream: string, after: number, limit: number): Promise<Commit[]> {
    return attempt(this.db, () => this.sql.read.all({ stream, after, limit }).map(decodeRow));
  }

  head(stream: string): Promise<number> {
    return attempt(this.db, () => this.sql.head.get(stream) ?? NO_STREAM);
  }

  streams(): AsyncIterable<string> {
    return pageNames((after, limit) => attempt(this.db, () => this.sql.names.all(after, limit)));
  }

  end(): Promise<Position> {
    return attempt(this.db, () => String(this.sql.end.get() ?? 0));
  }

  subscribe(after: Position | null, signal: AbortSignal): AsyncIterable<CommitBatch> {
    return poll(this, after, AbortSignal.any([signal, this.closing.signal]));
  }

  batchAfter(position: Position): Promise<CommitBatch> {
    return attempt(this.db, () => this.readBatch(position));
  }

  loadSnapshot(stream: string): Promise<Snapshot | undefined> {
    return attempt(this.db, () => this.sql.loadSnapshot.get(stream));
  }

  async saveSnapshot(stream: string, { revision, body }: Snapshot): Promise<void> {
    await this.writes.submit({ type: 'snapshot', stream, revision, body }, body.length);
  }

  async putDocument(key: string, body: string): Promise<void> {
    await this.writes.submit({ type: 'document', key, body }, body.length);
  }

  getDocument(key: string): Promise<string | undefined> {
    return attempt(this.db, () => this.sql.getDocument.get(key));
  }

  async ping(): Promise<void> {
    this.writer.assertAnswering?.();
    await this.end();
  }

  close(): Promise<void> {
    return (this.closed ??= this.finish());
  }

  private async finish(): Promise<void> {
    this.closing.abort();
    await this.writes.close();
    await this.writer.close();
    this.db.close();
  }

  private async insert(
    type: 'append' | 'supplant',
    stream: string,
    expectedRevision: number,
    append: Append,
  ): Promise<void> {
    const body = encodeAppend(append);
    const lastRevision = expectedRevision + append.events.length;
    const inserted = await this.writes.submit(
      { type, stream, expectedRevision, lastRevision, body },
      body.length,
    );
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
}
