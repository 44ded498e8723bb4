import type { SessionKey } from '@whichone/contract';
import type { Defaults, Settings } from '@whichone/conversation';
import { LRUCache } from 'lru-cache';
import { hexDigest } from '../digest.js';
import {
  type CommitBatch,
  type Damage,
  DamagedStream,
  type EventStore,
  NO_STREAM,
  type Position,
  type Snapshot,
} from '../ports/index.js';
import { giveWay } from '../time.js';
import { DamagedSession, damageOf, LostDefaults, type SessionDamage } from './damage.js';
import { firstRevisionOf, isPurge, lastRevisionOf, type RecordedAppend } from './recorded.js';
import { decode, defaultsHashOf, encode, isSessionStream, keyOfStream, streamOf } from './stored-format.js';

export interface AppendBatch {
  readonly appends: readonly RecordedAppend[];
  /** The appends that were left out because they cannot be read. */
  readonly damaged: readonly SessionDamage[];
  /** Subscribing after this position continues with the next append. */
  readonly position: Position;
  readonly caughtUp: boolean;
}

export interface AppendPage {
  readonly appends: readonly RecordedAppend[];
  /** The session ends here. */
  readonly isLast: boolean;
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
    return this.store
      .append(streamOf(append.key), firstRevisionOf(append) - 1, encode(append))
      .catch(inSessionTerms);
  }

  /** Appends, and purges all that came before. */
  supplant(append: RecordedAppend): Promise<void> {
    return this.store.supplant(streamOf(append.key), firstRevisionOf(append) - 1, encode(append));
  }

  /**
   * Up to `limit` whole appends, from the one that holds the revision after `after`: fewer if they are large.
   *
   * @throws DamagedSession if one of them is unreadable or missing
   */
  async page(key: SessionKey, after: number, limit: number): Promise<AppendPage> {
    const commits = await this.store.read(streamOf(key), after, limit).catch(inSessionTerms);
    const appends = commits.map(decode);
    assertNoGap(appends, after);
    return { appends, isLast: commits.length < limit && !commits.at(-1)?.endsPage };
  }

  /** The appends of a `page`. */
  async read(key: SessionKey, after: number, limit: number): Promise<readonly RecordedAppend[]> {
    return (await this.page(key, after, limit)).appends;
  }

  /** As `read`, to the end of the session, in short pages. */
  async *history(
    key: SessionKey,
    after = NO_STREAM,
    pageSize = APPENDS_A_PAGE,
  ): AsyncGenerator<RecordedAppend, void> {
    for (;;) {
      const { appends, isLast } = await this.page(key, after, pageSize);
      yield* appends;
      const last = appends.at(-1);
      if (isLast || !last) return;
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
    for await (const batch of this.store.subscribe(after, signal)) yield decodeBatch(batch);
  }

  /** The sessions that are written after `after`, a batch at a time. */
  async *changes(after: Position, signal: AbortSignal): AsyncGenerator<SessionKey[], void> {
    for await (const { commits, damaged = [] } of this.store.subscribe(after, signal)) {
      yield [...commits, ...damaged].map(({ stream }) => keyOfStream(stream));
    }
  }

  loadSnapshot(key: SessionKey): Promise<Snapshot | undefined> {
    return this.store.loadSnapshot(streamOf(key));
  }

  saveSnapshot(key: SessionKey, snapshot: Snapshot): Promise<void> {
    return this.store.saveSnapshot(streamOf(key), snapshot);
  }

  /**
   * The defaults that a `SessionStarted` names.
   *
   * @throws LostDefaults
   */
  async defaults(hash: string): Promise<Defaults> {
    const known = this.knownDefaults.get(hash);
    if (known) return known;
    const body = await this.store.getDocument(hash);
    if (body === undefined || hexDigest(body) !== hash) throw new LostDefaults(hash);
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

const sessionDamageOf = ({ stream, revision, cause }: Damage): SessionDamage =>
  damageOf(keyOfStream(stream), revision, cause);

function inSessionTerms(error: unknown): never {
  throw error instanceof DamagedStream ? new DamagedSession(sessionDamageOf(error.damage)) : error;
}

/** Only a purge may stand where the revisions before it are gone. */
function assertNoGap(appends: readonly RecordedAppend[], after: number): void {
  let due = Math.max(after, NO_STREAM) + 1;
  for (const append of appends) {
    const found = firstRevisionOf(append);
    if (found > due && !isPurge(append)) {
      throw new DamagedSession(damageOf(append.key, due, `its events are missing until revision ${found}`));
    }
    due = lastRevisionOf(append) + 1;
  }
}

function decodeBatch({ commits, damaged: unreadable = [], position, caughtUp }: CommitBatch): AppendBatch {
  const appends: RecordedAppend[] = [];
  const damaged = unreadable.filter(({ stream }) => isSessionStream(stream)).map(sessionDamageOf);
  for (const commit of commits.filter(({ stream }) => isSessionStream(stream))) {
    try {
      appends.push(decode(commit));
    } catch (error) {
      if (!(error instanceof DamagedSession)) throw error;
      damaged.push(error.damage);
    }
  }
  return { appends, damaged, position, caughtUp };
}
