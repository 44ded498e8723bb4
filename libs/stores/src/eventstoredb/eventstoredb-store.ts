import { ANY, binaryEvent, NO_STREAM as ABSENT } from '@eventstore/db-client';
import {
  type Append,
  type Commit,
  type CommitBatch,
  DamagedStream,
  encodeAppend,
  NO_STREAM,
  type Position,
  RevisionConflict,
  type Snapshot,
  StoreUnavailable,
  StoreUnusable,
} from '@whichone/engine/ports';
import { messageOf, ReplacedStore } from '../errors.js';
import type { MonitoredStore } from '../monitored-store.js';
import { resubscribing } from '../subscription.js';
import { BEGINNING, CommitLog } from './commit-log.js';
import { Connection, Tombstoned } from './connection.js';
import { identify } from './identity.js';
import { deletionOf, documentStream, PROBE_STREAM, sessionStream, STORE_STREAM, toEvents } from './layout.js';
import { Purges } from './purges.js';
import { headOf, readPage } from './session-reads.js';
import { parseSettings } from './settings.js';
import { Snapshots } from './snapshots.js';
import { raiseLimit } from './stream-metadata.js';

export class EventStoreDbStore implements MonitoredStore {
  private readonly log: CommitLog;
  private readonly snapshots: Snapshots;
  private readonly purges: Purges;
  private readonly underWay = new Set<Promise<void>>();
  private readonly closing = new AbortController();
  private isFailingWrites = false;

  static async open(url: string, readOnly: boolean): Promise<EventStoreDbStore> {
    const settings = parseSettings(url);
    let connection: Connection | undefined;
    try {
      connection = new Connection(settings);
      return new EventStoreDbStore(connection, readOnly, await identify(connection, readOnly));
    } catch (error) {
      await connection?.close();
      if (error instanceof StoreUnusable) throw error;
      const hosts = settings.hosts.map(({ address, port }) => `${address}:${port}`).join(',');
      throw new StoreUnusable(`cannot use ${hosts}: ${messageOf(error).replaceAll(/\s+/g, ' ')}`);
    }
  }

  private constructor(
    private readonly connection: Connection,
    private readonly readOnly: boolean,
    private readonly firstIdentity: string,
  ) {
    this.log = new CommitLog(connection);
    this.snapshots = new Snapshots(connection);
    this.purges = new Purges(connection, this.snapshots);
    if (!readOnly) void this.write(() => this.purges.sweepUntil(this.closing.signal));
  }

  identity(): Promise<string> {
    return identify(this.connection, this.readOnly);
  }

  append(stream: string, expectedRevision: number, append: Append): Promise<void> {
    return this.write(() => this.send(stream, expectedRevision, append, false));
  }

  supplant(stream: string, expectedRevision: number, append: Append): Promise<void> {
    const purge = { stream, keptFrom: expectedRevision + 1 };
    return this.write(async () => {
      await this.purges.announce(purge);
      await this.send(stream, expectedRevision, append, true).catch((error: unknown) => {
        // A stream with a tombstone takes no append, but it may still have a snapshot to purge.
        if (!(error instanceof DamagedStream)) throw error;
      });
      await this.purges.settle(purge);
    });
  }

  read(stream: string, after: number, limit: number): Promise<Commit[]> {
    return readPage(this.connection, stream, after, limit);
  }

  head(stream: string): Promise<number> {
    return headOf(this.connection, stream);
  }

  /** The server lists streams only through a projection that may be off, so this walks the log. */
  async *streams(): AsyncIterable<string> {
    const seen = new Set<string>();
    for await (const { commits, damaged = [], caughtUp } of this.log.follow(BEGINNING, this.closing.signal)) {
      for (const { stream } of [...commits, ...damaged]) {
        if (!seen.has(stream)) yield stream;
        seen.add(stream);
      }
      if (caughtUp) return;
    }
    throw new StoreUnavailable('EventStoreDB: the list of streams was cut short');
  }

  end(): Promise<Position> {
    return this.log.end();
  }

  subscribe(after: Position | null, signal: AbortSignal): AsyncIterable<CommitBatch> {
    const stop = AbortSignal.any([signal, this.closing.signal]);
    return resubscribing((position) => this.log.follow(position, stop), after ?? BEGINNING, stop);
  }

  loadSnapshot(stream: string): Promise<Snapshot | undefined> {
    return this.snapshots.load(stream);
  }

  saveSnapshot(stream: string, snapshot: Snapshot): Promise<void> {
    return this.write(() => this.snapshots.save(stream, snapshot));
  }

  putDocument(key: string, body: string): Promise<void> {
    const event = binaryEvent({ type: 'DocumentPut', data: Buffer.from(body) });
    return this.write(async () => {
      await this.connection.append(documentStream(key), ABSENT, [event]);
    });
  }

  async getDocument(key: string): Promise<string | undefined> {
    const event = await this.connection.readLast(documentStream(key));
    return event && Buffer.from(event.data as Uint8Array).toString();
  }

  async ping(): Promise<void> {
    const created = await this.connection.readLast(STORE_STREAM);
    const { identity } = (created?.data ?? {}) as { identity?: string };
    if (identity !== this.firstIdentity) throw new ReplacedStore('EventStoreDB');
  }

  /** An append cannot be taken back, so this one is made only after a write has failed. */
  async probeWrite(): Promise<void> {
    if (!this.isFailingWrites) return this.ping();
    await this.write(async () => {
      await raiseLimit(this.connection, PROBE_STREAM, '$maxCount', 1);
      await this.connection.append(PROBE_STREAM, ANY, [binaryEvent({ type: 'Probed', data: Buffer.of() })]);
    });
    this.isFailingWrites = false;
  }

  async close(): Promise<void> {
    this.closing.abort();
    await Promise.allSettled(this.underWay);
    await this.connection.close();
  }

  private async send(
    stream: string,
    expectedRevision: number,
    append: Append,
    supplants: boolean,
  ): Promise<void> {
    // Only for its check of the size, which is the same on every store.
    encodeAppend(append);
    const expected = expectedRevision === NO_STREAM ? ABSENT : BigInt(expectedRevision);
    const stored = await this.connection
      .append(sessionStream(stream), expected, toEvents(append, supplants))
      .catch((error: unknown) => {
        throw error instanceof Tombstoned ? new DamagedStream(deletionOf(stream)) : error;
      });
    if (!stored) throw new RevisionConflict(stream, expectedRevision);
  }

  /** Runs work that `close` must wait for. */
  private async write(work: () => Promise<void>): Promise<void> {
    if (this.closing.signal.aborted) throw new StoreUnavailable('the store is closed');
    if (this.readOnly) throw new StoreUnavailable('the store is read-only');
    const running = work();
    this.underWay.add(running);
    try {
      await running;
    } catch (error) {
      this.isFailingWrites ||= error instanceof StoreUnavailable;
      throw error;
    } finally {
      this.underWay.delete(running);
    }
  }
}
