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
} from '@whichone/engine/ports';
import { GroupCommit } from '../group-commit.js';
import { pageNames, poll } from '../numbered-log.js';
import { Connections } from './connections.js';
import { SQL } from './queries.js';
import { prepareSchema } from './schema.js';

const READERS = 8;

interface Write extends Row {
  readonly firstRevision: number;
  readonly supplants: boolean;
}

export class PostgresStore implements EventStore {
  private readonly writes = new GroupCommit((group: Write[]) => this.commit(group));
  private readonly closing = new AbortController();

  static async open(url: string, readOnly: boolean): Promise<PostgresStore> {
    await prepareSchema(url, readOnly);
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
    return (await this.db.query<Row>(SQL.read, stream, after, limit)).map(decodeRow);
  }

  async head(stream: string): Promise<number> {
    const [row] = await this.db.query<{ head: number }>(SQL.head, stream);
    return row?.head ?? NO_STREAM;
  }

  streams(): AsyncIterable<string> {
    return pageNames(async (after, limit) => {
      const rows = await this.db.query<{ stream: string }>(SQL.names, after, limit);
      return rows.map(({ stream }) => stream);
    });
  }

  async end(): Promise<Position> {
    const [row] = await this.db.query<{ position: Position }>(SQL.end);
    return row?.position ?? '0';
  }

  subscribe(after: Position | null, signal: AbortSignal): AsyncIterable<CommitBatch> {
    return poll(this, after, AbortSignal.any([signal, this.closing.signal]));
  }

  async batchAfter(position: Position): Promise<CommitBatch> {
    const rows = await this.db.query<Row & { position: Position; newest: boolean }>(SQL.batch, position);
    const last = rows.at(-1);
    return {
      commits: rows.map(decodeRow),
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
    await this.identity();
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
    const inserted = await this.writes.submit({ stream, ...revisions, supplants, body }, body.length);
    if (!inserted) await assertResend(this, stream, expectedRevision, append);
  }

  /** One round trip. Joining the bodies spares escaping every quote in them, as an array would need. */
  private async commit(group: Write[]): Promise<boolean[]> {
    const rows = await this.appender.query<{ inserted: boolean }>(
      SQL.append,
      group.map(({ stream }) => stream),
      group.map(({ firstRevision }) => firstRevision),
      group.map(({ lastRevision }) => lastRevision),
      group.map(({ supplants }) => supplants),
      group.map(({ body }) => body).join('\n'),
    );
    return rows.map(({ inserted }) => inserted);
  }
}
