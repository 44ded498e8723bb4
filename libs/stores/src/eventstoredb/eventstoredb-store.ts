import { binaryEvent, NO_STREAM as ABSENT } from '@eventstore/db-client';
import {
  type Append,
  type Commit,
  type CommitBatch,
  encodeAppend,
  type EventStore,
  NO_STREAM,
  type Position,
  RevisionConflict,
  type Snapshot,
  StoreUnavailable,
  StoreUnusable,
} from '@whichone/engine/ports';
import { messageOf } from '../errors.js';
import { resubscribing } from '../subscription.js';
import { BEGINNING, CommitLog } from './commit-log.js';
import { Connection } from './connection.js';
import { identify } from './identity.js';
import {
  Assembler,
  documentStream,
  endsCommit,
  partOf,
  sessionStream,
  STORE_STREAM,
  toEvents,
} from './layout.js';
import { Purges } from './purges.js';
import { parseSettings } from './settings.js';
import { Snapshots } from './snapshots.js';

const EVENTS_A_READ = 256;

export class EventStoreDbStore implements EventStore {
  private readonly log: CommitLog;
  private readonly snapshots: Snapshots;
  private readonly purges: Purges;
  private readonly underWay = new Set<Promise<void>>();
  private readonly closing = new AbortController();

  static async open(url: string, readOnly: boolean): Promise<EventStoreDbStore> {
    const settings = parseSettings(url);
    let connection: Connection | undefined;
    try {
      connection = new Connection(settings);
      await identify(connection, readOnly);
      return new EventStoreDbStore(connection, readOnly);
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
      await this.send(stream, expectedRevision, append, true);
      await this.purges.carryOut(purge);
    });
  }

  async read(stream: string, after: number, limit: number): Promise<Commit[]> {
    const assembler = new Assembler();
    const commits: Commit[] = [];
    let fromRevision = BigInt(after + 1);
    for (let isFirstPage = true; commits.length < limit; isFirstPage = false) {
      const events = await this.connection.read(sessionStream(stream), {
        fromRevision,
        maxCount: EVENTS_A_READ,
      });
      const [first] = events;
      if (isFirstPage && first && partOf(first).index > 0) {
        fromRevision = first.revision - BigInt(partOf(first).index);
        continue;
      }
      commits.push(...events.flatMap((event) => assembler.add(event) ?? []));
      const last = events[EVENTS_A_READ - 1];
      if (!last) break;
      fromRevision = last.revision + 1n;
    }
    return commits.slice(0, limit);
  }

  async head(stream: string): Promise<number> {
    const last = await this.connection.readLast(sessionStream(stream));
    if (!last) return NO_STREAM;
    return Number(last.revision) - (endsCommit(last) ? 0 : partOf(last).index + 1);
  }

  /** The server lists streams only through a projection that may be off, so this walks the log. */
  async *streams(): AsyncIterable<string> {
    const seen = new Set<string>();
    for await (const { commits, caughtUp } of this.log.follow(BEGINNING, this.closing.signal)) {
      for (const { stream } of commits) {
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
    await this.connection.readLast(STORE_STREAM);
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
    const stored = await this.connection.append(sessionStream(stream), expected, toEvents(append, supplants));
    if (!stored) throw new RevisionConflict(stream, expectedRevision);
  }

  /** Runs work that `close` must wait for. */
  private async write(work: () => Promise<void>): Promise<void> {
    if (this.closing.signal.aborted) throw new StoreUnavailable('the store is closed');
    if (this.readOnly) throw new StoreUnavailable('the store is read-only');
    const running = work();
    this.underWay.add(running);
    await running.finally(() => this.underWay.delete(running));
  }
}
