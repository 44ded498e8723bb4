import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Append,
  assertResend,
  type Commit,
  type CommitBatch,
  DamagedStream,
  decodeRow,
  encodeAppend,
  NO_STREAM,
  type Position,
  type Row,
  type Snapshot,
} from '@whichone/engine/ports';
import type { Database } from 'better-sqlite3';
import { GroupCommit } from '../group-commit.js';
import type { MonitoredStore, StoreOptions } from '../monitored-store.js';
import { namesInPages, subscribeByPolling } from '../numbered-log.js';
import { BATCH_COMMITS, decodeBatch, PAGE_BYTES, pageOf } from '../pages.js';
import { openDatabase, openMemoryDatabase } from './database.js';
import { forgetPages, isCorruption } from './failures.js';
import { FileGuard } from './file-guard.js';
import { prepareStatements, type Statements } from './statements.js';
import { WriterThread } from './writer-thread.js';
import { DirectWriter, type Write, type Writer } from './writer.js';

const SCRUB_POLL_MS = 20;

export class SqliteStore implements MonitoredStore {
  private readonly sql: Statements;
  private readonly guard: FileGuard;
  private readonly writes = new GroupCommit((group: Write[]) => this.commit(group));
  private readonly closing = new AbortController();
  private closed: Promise<void> | undefined;

  static async open({ data, readOnly, writesOnThread, onProblem }: StoreOptions): Promise<SqliteStore> {
    const db = await openDatabase(data, readOnly ? 'read' : 'create');
    return new SqliteStore(
      db,
      writesOnThread && !readOnly ? new WriterThread(db.name, onProblem) : new DirectWriter(db, onProblem),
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
    this.guard = new FileGuard(db);
  }

  async identity(): Promise<string> {
    await this.guard.checkFiles();
    return this.guard.runVital(() => String(this.sql.identity.get()));
  }

  append(stream: string, expectedRevision: number, append: Append): Promise<void> {
    return this.insert('append', stream, expectedRevision, append);
  }

  supplant(stream: string, expectedRevision: number, append: Append): Promise<void> {
    return this.insert('supplant', stream, expectedRevision, append);
  }

  read(stream: string, after: number, limit: number): Promise<Commit[]> {
    return this.guard.runVital(() => this.readPage(stream, after, limit));
  }

  head(stream: string): Promise<number> {
    return this.guard.runVital(() => this.sql.head.get(stream) ?? NO_STREAM);
  }

  streams(): AsyncIterable<string> {
    return namesInPages((after, limit) => this.guard.run(() => this.sql.names.all(after, limit)));
  }

  end(): Promise<Position> {
    return this.guard.runVital(() => String(this.sql.end.get() ?? 0));
  }

  subscribe(after: Position | null, signal: AbortSignal): AsyncIterable<CommitBatch> {
    return subscribeByPolling(this, after, AbortSignal.any([signal, this.closing.signal]));
  }

  batchAfter(position: Position): Promise<CommitBatch> {
    return this.guard.run(() => this.readBatch(position));
  }

  loadSnapshot(stream: string): Promise<Snapshot | undefined> {
    return this.guard.run(() => this.sql.loadSnapshot.get(stream));
  }

  async saveSnapshot(stream: string, { revision, body }: Snapshot): Promise<void> {
    await this.writes.submit({ type: 'snapshot', stream, revision, body }, Buffer.byteLength(body));
  }

  async putDocument(key: string, body: string): Promise<void> {
    await this.writes.submit({ type: 'document', key, body }, Buffer.byteLength(body));
  }

  getDocument(key: string): Promise<string | undefined> {
    return this.guard.runVital(() => this.sql.getDocument.get(key));
  }

  async ping(): Promise<void> {
    this.writer.assertAnswering?.();
    await this.guard.run(() => forgetPages(this.db));
    await this.identity();
    await this.end();
  }

  async probeWrite(): Promise<void> {
    const bytes = this.writes.failingBytes;
    await this.writes.submit({ type: 'probe', bytes }, bytes);
  }

  async scrubbed(withinMs: number): Promise<boolean> {
    const deadline = performance.now() + withinMs;
    const unfinished = (): Promise<string[]> => this.guard.run(() => this.sql.unfinishedPurges.all());
    // Only these are awaited, since retention may keep adding others.
    const awaited = new Set(await unfinished());
    while ((await unfinished()).some((stream) => awaited.has(stream))) {
      if (performance.now() > deadline) return false;
      await sleep(SCRUB_POLL_MS);
    }
    return true;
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
    const write = { type, stream, expectedRevision, lastRevision, body };
    const inserted = await this.writes.submit(write, Buffer.byteLength(body));
    if (!inserted) await assertResend(this, stream, expectedRevision, append);
  }

  /** Nothing is acknowledged unless the files were in place both before and after it was written. */
  private async commit(group: Write[]): Promise<boolean[]> {
    await this.guard.checkFiles();
    const taken = await this.writer.commit(group);
    await this.guard.checkFiles();
    return taken;
  }

  private readPage(stream: string, after: number, limit: number): Commit[] {
    const commits: Commit[] = [];
    let bytes = 0;
    try {
      for (const row of this.sql.read.iterate({ stream, after, limit })) {
        commits.push(decodeRow(row));
        bytes += Buffer.byteLength(row.body);
        if (bytes >= PAGE_BYTES) break;
      }
    } catch (error) {
      if (!isCorruption(error)) throw error;
      // If the indexes are damaged too, this throws in turn: that is more than one stream's matter.
      const revision = this.sql.revisions.all({ stream, after, limit })[commits.length];
      if (revision === undefined) throw error;
      throw new DamagedStream({ stream, revision, cause: 'its commit is on a damaged page of the file' });
    }
    return pageOf(commits, bytes >= PAGE_BYTES);
  }

  private readBatch(after: Position): CommitBatch {
    const rows: Row[] = [];
    let last = Number(after);
    let count = 0;
    let bytes = 0;
    for (const [position, stream, lastRevision, body] of this.sql.log.iterate(last)) {
      if (count++ === BATCH_COMMITS || bytes >= PAGE_BYTES)
        return { ...decodeBatch(rows), position: String(last), caughtUp: false };
      last = position;
      if (body === null) continue;
      bytes += Buffer.byteLength(body);
      rows.push({ stream, lastRevision, body });
    }
    return { ...decodeBatch(rows), position: String(last), caughtUp: true };
  }
}
