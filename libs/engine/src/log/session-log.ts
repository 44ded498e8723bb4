import type { SessionKey } from '@whichone/contract';
import type { Defaults, Settings } from '@whichone/conversation';
import { LRUCache } from 'lru-cache';
import { type EventStore, NO_STREAM, type Position, type Snapshot, StoreUnusable } from '../ports/index.js';
import { timeSlice } from '../time.js';
import { firstRevisionOf, lastRevisionOf, type RecordedAppend } from './recorded.js';
import { decode, defaultsHashOf, encode, isSessionStream, keyOfStream, streamOf } from './stored-format.js';

export interface AppendBatch {
  readonly appends: readonly RecordedAppend[];
  /** Subscribing after this position continues with the next append. */
  readonly position: Position;
  readonly caughtUp: boolean;
}

const APPENDS_A_PAGE = 64;
/** As JSON. Each tenant may have defaults of its own, of about 2 kB without a catalog. */
const DEFAULTS_BYTES = 16 * 1024 * 1024;

/** The event store, speaking of sessions and their recorded appends. Each method keeps the store's contract. */
export class SessionLog {
  private readonly knownDefaults = new LRUCache<string, Defaults>({
    maxSize: DEFAULTS_BYTES,
    sizeCalculation: (defaults) => JSON.stringify(defaults).length,
  });

  constructor(private readonly store: EventStore) {}

  /** Appends at the revisions that the events carry. */
  append(append: RecordedAppend): Promise<void> {
    return this.store.append(streamOf(append.key), firstRevisionOf(append) - 1, encode(append));
  }

  /** Appends, and purges all that came before. */
  supplant(append: RecordedAppend): Promise<void> {
    return this.store.supplant(streamOf(append.key), firstRevisionOf(append) - 1, encode(append));
  }

  /** Up to `limit` whole appends, from the one that holds the revision after `after`. */
  async read(key: SessionKey, after: number, limit: number): Promise<RecordedAppend[]> {
    return (await this.store.read(streamOf(key), after, limit)).map(decode);
  }

  /** As `read`, to the end of the session, in short pages. */
  async *history(
    key: SessionKey,
    after = NO_STREAM,
    pageSize = APPENDS_A_PAGE,
  ): AsyncGenerator<RecordedAppend, void> {
    const giveWay = timeSlice();
    for (;;) {
      const page = await this.read(key, after, pageSize);
      yield* page;
      const last = page[pageSize - 1];
      if (!last) return;
      after = lastRevisionOf(last);
      await giveWay();
    }
  }

  /** The session's last revision, or `NO_STREAM`. */
  head(key: SessionKey): Promise<number> {
    return this.store.head(streamOf(key));
  }

  /** Erased sessions are among them. */
  async *sessionKeys(): AsyncGenerator<SessionKey, void> {
    for await (const stream of this.store.streams()) {
      if (isSessionStream(stream)) yield keyOfStream(stream);
    }
  }

  identity(): Promise<string> {
    return this.store.identity();
  }

  end(): Promise<Position> {
    return this.store.end();
  }

  async *subscribe(after: Position | null, signal: AbortSignal): AsyncGenerator<AppendBatch, void> {
    for await (const { commits, position, caughtUp } of this.store.subscribe(after, signal)) {
      yield {
        appends: commits.filter(({ stream }) => isSessionStream(stream)).map(decode),
        position,
        caughtUp,
      };
    }
  }

  /** The sessions that are written after `after`, a batch at a time. */
  async *changes(after: Position, signal: AbortSignal): AsyncGenerator<SessionKey[], void> {
    for await (const { commits } of this.store.subscribe(after, signal)) {
      yield commits.map(({ stream }) => keyOfStream(stream));
    }
  }

  loadSnapshot(key: SessionKey): Promise<Snapshot | undefined> {
    return this.store.loadSnapshot(streamOf(key));
  }

  saveSnapshot(key: SessionKey, snapshot: Snapshot): Promise<void> {
    return this.store.saveSnapshot(streamOf(key), snapshot);
  }

  /** The defaults that a `SessionStarted` names. */
  async defaults(hash: string): Promise<Defaults> {
    const known = this.knownDefaults.get(hash);
    if (known) return known;
    const body = await this.store.getDocument(hash);
    if (body === undefined) throw new StoreUnusable(`the store has lost the defaults with hash ${hash}`);
    return this.remember({ hash, settings: JSON.parse(body) as Settings });
  }

  /** Stores defaults under the hash of their JSON, once. */
  async saveDefaults(settings: Settings): Promise<Defaults> {
    const hash = defaultsHashOf(settings);
    await this.store.putDocument(hash, JSON.stringify(settings));
    return this.knownDefaults.get(hash) ?? this.remember({ hash, settings });
  }

  private remember(defaults: Defaults): Defaults {
    this.knownDefaults.set(defaults.hash, defaults);
    return defaults;
  }
}
