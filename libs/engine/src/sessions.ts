import { type SessionCatalog, type SessionKey, sessionOfKey, type Write } from '@whichone/contract';
import { type Defaults, type Settings, settingsOf, type StateView, viewOf } from '@whichone/conversation';
import type { Languages } from '@whichone/language';
import { ENGLISH_ONLY } from '@whichone/locales';
import { ErasedSession, Overloaded, UnknownRevision, UnknownSession } from './errors.js';
import type { Session } from './loading/session.js';
import { SessionDefaults } from './loading/session-defaults.js';
import { SessionRepository } from './loading/session-repository.js';
import { LiveFeed } from './log/live-feed.js';
import type { RecordedEvent } from './log/recorded.js';
import type { SessionLog } from './log/session-log.js';
import { type GroundingModel, NO_STREAM } from './ports/index.js';
import { SessionWriter, type WriteOptions } from './writing/session-writer.js';
import type { Turn } from './writing/turn.js';

export interface SessionsOptions {
  /** The defaults of new sessions. */
  readonly settings: Settings;
  /** In place of `settings`, for the new sessions of these tenants. */
  readonly tenants?: ReadonlyMap<string, Settings>;
  readonly model?: GroundingModel;
  /** English alone by default, so that a bundle holds only the packs that it asks for. */
  readonly languages?: Languages;
  /** Milliseconds since the epoch. */
  readonly now?: () => number;
}

export type SessionView = StateView & { readonly sessionId: string };

/** A session as it stood at one time. */
interface Moment {
  readonly state: Session['state'];
  readonly defaults: Defaults;
  readonly time: string;
}

/** All that can be asked of a session. Any number of these may share a store, and each serves any session. */
export class Sessions {
  private readonly repository: SessionRepository;
  private readonly defaults: SessionDefaults;
  private readonly feed: LiveFeed;
  private readonly writer: SessionWriter;
  private readonly now: () => number;
  private underWay = 0;
  private closing: Promise<void> | undefined;
  private onIdle: (() => void) | undefined;

  constructor(
    private readonly log: SessionLog,
    { settings, tenants, model, languages = ENGLISH_ONLY, now = Date.now }: SessionsOptions,
  ) {
    this.now = now;
    this.repository = new SessionRepository(log);
    this.defaults = new SessionDefaults(log, settings, tenants);
    this.feed = new LiveFeed(log);
    this.writer = new SessionWriter(log, this.repository, this.defaults, this.feed, model, now, languages);
  }

  /** Resolves once the write is durable. After `StoreUnavailable` it may or may not have taken effect. */
  write(id: SessionKey, write: Write, options: WriteOptions = {}): Promise<Turn> {
    return this.beforeClose(() => this.writer.write(id, write, options));
  }

  /** For good, and also if the session has not begun: its first write may be on the way. */
  erase(id: SessionKey): Promise<void> {
    return this.beforeClose(() => this.writer.erase(id));
  }

  /** Purges the session unless it has gone past `expectedRevision`, and says whether it did. */
  expire(id: SessionKey, expectedRevision: number): Promise<boolean> {
    return this.beforeClose(() => this.writer.expire(id, expectedRevision));
  }

  /** The state now, or as it was after the append that holds revision `at`. */
  async state(id: SessionKey, at?: number): Promise<SessionView> {
    const { state, defaults, time } = await this.asAt(id, at);
    return { sessionId: sessionOfKey(id).sessionId, ...viewOf(state, defaults, time) };
  }

  /** The session's own catalog, or else that of its defaults. `at` is as for `state`. */
  async catalog(id: SessionKey, at?: number): Promise<SessionCatalog> {
    const { state, defaults } = await this.asAt(id, at);
    return { catalog: settingsOf(state, defaults).catalog };
  }

  /** Up to `limit` events with revisions above `after`. */
  async events(id: SessionKey, after: number, limit: number): Promise<RecordedEvent[]> {
    const page: RecordedEvent[] = [];
    for await (const event of this.history(id, after, limit)) page.push(event);
    return page;
  }

  /** As `events`, read as they are taken. */
  async *history(id: SessionKey, after: number, limit: number): AsyncGenerator<RecordedEvent, void> {
    await this.existing(id);
    let left = limit;
    for await (const { events } of this.log.history(id, after)) {
      const taken = events.filter(({ revision }) => revision > after).slice(0, left);
      yield* taken;
      if ((left -= taken.length) === 0) return;
    }
  }

  /** The events above `after` and then new ones as they come, until `signal` aborts or the session is erased. */
  async follow(id: SessionKey, after: number, signal: AbortSignal): Promise<AsyncIterable<RecordedEvent>> {
    const { state } = await this.existing(id);
    return this.eventsAfter(id, Math.min(after, state.revision), after, signal);
  }

  /** Refuses new writes, finishes the accepted ones with their model calls, and then ends every `follow`. */
  async close(): Promise<void> {
    await (this.closing ??= new Promise((resolve) => {
      if (this.underWay === 0) resolve();
      else this.onIdle = resolve;
    }));
    this.feed.close();
    await this.repository.close();
  }

  private async *eventsAfter(
    id: SessionKey,
    from: number,
    after: number,
    signal: AbortSignal,
  ): AsyncGenerator<RecordedEvent> {
    for await (const { events } of this.feed.follow(id, from, signal)) {
      yield* events.filter(({ revision }) => revision > after);
      if (events[0]?.type === 'SessionErased') return;
    }
  }

  private async existing(id: SessionKey): Promise<Session> {
    const session = await this.repository.load(id);
    if (session.state.isErased) throw new ErasedSession(id);
    if (session.state.revision === NO_STREAM) throw new UnknownSession(id);
    return session;
  }

  private async asAt(id: SessionKey, at: number | undefined): Promise<Moment> {
    const current = await this.existing(id);
    if (at === undefined) return this.momentOf(current, new Date(this.now()).toISOString());

    const [append] = await this.log.read(id, at - 1, 1);
    const event = append?.events.find(({ revision }) => revision === at);
    if (!event) throw new UnknownRevision(id, at);
    const session = at === current.state.revision ? current : await this.repository.loadAt(id, at);
    return this.momentOf(session, event.at);
  }

  private async momentOf(session: Session, time: string): Promise<Moment> {
    if (session.state.isErased) throw new ErasedSession(session.id);
    return { state: session.state, defaults: await this.defaults.of(session), time };
  }

  private async beforeClose<T>(start: () => Promise<T>): Promise<T> {
    if (this.closing) throw new Overloaded('service', 'the service is shutting down');
    this.underWay++;
    try {
      return await start();
    } finally {
      if (--this.underWay === 0) this.onIdle?.();
    }
  }
}
