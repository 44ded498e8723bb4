import type { Defaults, Settings } from '@whichone/conversation';
import { LRUCache } from 'lru-cache';
import { type EventStore, NO_STREAM, type Position, type Snapshot, StoreUnusable } from '../ports/index.js';
import { timeSlice } from '../time.js';
import { firstRevisionOf, lastRevisionOf, type RecordedAppend } from './recorded.js';
import { decode, defaultsHashOf, encode, isSessionStream, sessionIdOf, streamOf } from './stored-format.js';

export interface AppendBatch {
  readonly appends: readonly RecordedAppend[];
  /** Subscribing after this position continues with the next append. */
  readonly position: Position;
  readonly caughtUp: boolean;
}

const APPENDS_A_PAGE = 64;
const DEFAULTS_KEPT = 16;

/** The event store, speaking of sessions and their recorded appends. Each method keeps the store's contract. */
export class SessionLog {
  private readonly knownDefaults = new LRUCache<string, Defaults>({ max: DEFAULTS_KEPT });

  constructor(private readonly store: EventStore) {}

  /** Appends at the revisions that the events carry. */
  append(append: RecordedAppend): Promise<void> {
    return this.store.append(streamOf(append.sessionId), firstRevisionOf(append) - 1, encode(append));
  }

  /** Appends, and purges all that came before. */
  supplant(append: RecordedAppend): Promise<void> {
    return this.store.supplant(streamOf(append.sessionId), firstRevisionOf(append) - 1, encode(append));
  }

  /** Up to `limit` whole appends, from the one that holds the revision after `after`. */
  async read(sessionId: string, after: number, limit: number): Promise<RecordedAppend[]> {
    return (await this.store.read(streamOf(sessionId), after, limit)).map(decode);
  }

  /** As `read`, to the end of the session, in short pages. */
  async *history(
    sessionId: string,
    after = NO_STREAM,
    pageSize = APPENDS_A_PAGE,
  ): AsyncGenerator<RecordedAppend, void> {
    const giveWay = timeSlice();
    for (;;) {
      const page = await this.read(sessionId, after, pageSize);
      yield* page;
      const last = page[pageSize - 1];
      if (!last) return;
      after = lastRevisionOf(last);
      await giveWay();
    }
  }

  /** The session's last revision, or `NO_STREAM`. */
  head(sessionId: string): Promise<number> {
    return this.store.head(streamOf(sessionId));
  }

  /** Erased sessions are among them. */
  async *sessionIds(): AsyncGenerator<string, void> {
    for await (const stream of this.store.streams()) {
      if (isSessionStream(stream)) yield sessionIdOf(stream);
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

  /** The ids of the sessions that are written after `after`, a batch at a time. */
  async *changes(after: Position, signal: AbortSignal): AsyncGenerator<string[], void> {
    for await (const { commits } of this.store.subscribe(after, signal)) {
      yield commits.map(({ stream }) => sessionIdOf(stream));
    }
  }

  loadSnapshot(sessionId: string): Promise<Snapshot | undefined> {
    return this.store.loadSnapshot(streamOf(sessionId));
  }

  saveSnapshot(sessionId: string, snapshot: Snapshot): Promise<void> {
    return this.store.saveSnapshot(streamOf(sessionId), snapshot);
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
