import { randomBytes } from 'node:crypto';
import {
  type Append,
  assertResend,
  type Commit,
  type CommitBatch,
  decodeRow,
  encodeAppend,
  NO_STREAM,
  type Position,
  type Row,
  type Snapshot,
} from '@whichone/engine/ports';
import { ReplacedStore } from '../errors.js';
import { GroupCommit } from '../group-commit.js';
import type { MonitoredStore } from '../monitored-store.js';
import { namesInPages, subscribeByPolling } from '../numbered-log.js';
import { decodeBatch, pageOf } from '../pages.js';
import { Connections } from './connections.js';
import { SQL } from './queries.js';
import { prepareDatabase } from './schema.js';

const READERS = 8;

interface Write extends Row {
  readonly firstRevision: number;
  readonly supplants: boolean;
}

export class PostgresStore implements MonitoredStore {
  private readonly writes = new GroupCommit((group: Write[]) => this.commit(group));
  private readonly closing = new AbortController();
  private firstIdentity: string | undefined;

  static async open(givenUrl: string, readOnly: boolean): Promise<PostgresStore> {
    const url = await prepareDatabase(givenUrl, readOnly);
    return new PostgresStore(new Connections(url, READERS, readOnly), new Connections(url, 1, readOnly));
  }

  /** Appends have a connection of their own, so that no flood of reads can starve them. */
  private constructor(
    private readonly db: Connections,
    private readonly appender: Connections,
  ) {}

  async identity(): Promise<string> {
    const [row] = await this.db.query<{ identity: string }>(SQL.identity);
    return String(row?.identity);
  }

  append(stream: string, expectedRevision: number, append: Append): Promise<void> {
    return this.insert(stream, expectedRevision, append, false);
  }

  supplant(stream: string, expectedRevision: number, append: Append): Promise<void> {
    return this.insert(stream, expectedRevision, append, true);
  }

  async read(stream: string, after: number, limit: number): Promise<Commit[]> {
    const rows = await this.db.query<Row & { fillsPage: boolean }>(SQL.read, stream, after, limit);
    return pageOf(rows.map(decodeRow), rows.at(-1)?.fillsPage ?? false);
  }

  async head(stream: string): Promise<number> {
    const [row] = await this.db.query<{ head: number }>(SQL.head, stream);
    return row?.head ?? NO_STREAM;
  }

  streams(): AsyncIterable<string> {
    return namesInPages(async (after, limit) => {
      const rows = await this.db.query<{ stream: string }>(SQL.names, after, limit);
      return rows.map(({ stream }) => stream);
    });
  }

  async end(): Promise<Position> {
    const [row] = await this.db.query<{ position: Position }>(SQL.end);
    return row?.position ?? '0';
  }

  subscribe(after: Position | null, signal: AbortSignal): AsyncIterable<CommitBatch> {
    return subscribeByPolling(this, after, AbortSignal.any([signal, this.closing.signal]));
  }

  async batchAfter(position: Position): Promise<CommitBatch> {
    const rows = await this.db.query<Row & { position: Position; newest: boolean }>(SQL.batch, position);
    const last = rows.at(-1);
    return {
      ...decodeBatch(rows),
      position: last?.position ?? position,
      caughtUp: last?.newest ?? true,
    };
  }

  async loadSnapshot(stream: string): Promise<Snapshot | undefined> {
    const [snapshot] = await this.db.query<Snapshot>(SQL.loadSnapshot, stream);
    return snapshot;
  }

  async saveSnapshot(stream: string, { revision, body }: Snapshot): Promise<void> {
    await this.db.query(SQL.saveSnapshot, stream, revision, body);
  }

  async putDocument(key: string, body: string): Promise<void> {
    await this.db.query(SQL.putDocument, key, body);
  }

  async getDocument(key: string): Promise<string | undefined> {
    const [row] = await this.db.query<{ body: string }>(SQL.getDocument, key);
    return row?.body;
  }

  async ping(): Promise<void> {
    const identity = await this.identity();
    if (identity !== (this.firstIdentity ??= identity)) throw new ReplacedStore('PostgreSQL');
  }

  async probeWrite(): Promise<void> {
    // Random, or it would be compressed to nothing.
    const body = randomBytes(Math.ceil(this.writes.failingBytes / 2) + 1).toString('hex');
    const probe = { stream: 'probe', firstRevision: 0, lastRevision: 0, supplants: false, body };
    await this.db.rehearse(SQL.append, ...columnsOf([probe]));
    this.writes.failingBytes = 0;
  }

  async close(): Promise<void> {
    this.closing.abort();
    await this.writes.close();
    await Promise.all([this.db.close(), this.appender.close()]);
  }

  private async insert(
    stream: string,
    expectedRevision: number,
    append: Append,
    supplants: boolean,
  ): Promise<void> {
    const body = encodeAppend(append);
    const revisions = {
      firstRevision: expectedRevision + 1,
      lastRevision: expectedRevision + append.events.length,
    };
    const inserted = await this.writes.submit(
      { stream, ...revisions, supplants, body },
      Buffer.byteLength(body),
    );
    if (!inserted) await assertResend(this, stream, expectedRevision, append);
  }

  private async commit(group: Write[]): Promise<boolean[]> {
    const rows = await this.appender.query<{ inserted: boolean }>(SQL.append, ...columnsOf(group));
    return rows.map(({ inserted }) => inserted);
  }
}

/** Joining the bodies spares escaping every quote in them, as an array would need. */
function columnsOf(group: readonly Write[]): unknown[] {
  return [
    group.map(({ stream }) => stream),
    group.map(({ firstRevision }) => firstRevision),
    group.map(({ lastRevision }) => lastRevision),
    group.map(({ supplants }) => supplants),
    group.map(({ body }) => body).join('\n'),
  ];
}
