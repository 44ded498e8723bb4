import {
  type CallOptions,
  type EventsOptions,
  type FollowOptions,
  ProblemError,
  type SessionClient,
  type WriteOptions,
} from '@whichone/client';
import * as Contract from '@whichone/contract';
import { check, checkWrite, type RecordedEvent, type Turn } from '@whichone/contract';
import { NO_STREAM, type SessionLog, type Sessions, type SessionView } from '@whichone/engine';
import type { Languages } from '@whichone/language';
import { asReceived, asSent, bodyOf, bodyOfText, call, problemOf } from './wire.js';

/** A session of `createWhichone()` or of `WhichoneClient`. They have the same methods, turns and errors. */
export type Session = Pick<SessionClient, keyof SessionClient>;

const ERASED = 410;

/** Few hosts replay or export, so a bundler can leave this out of what loads first. */
const loadReplay = (): Promise<typeof import('@whichone/replay/web')> => import('@whichone/replay/web');

/** What the sessions of one `createWhichone` share. */
export interface Engine {
  readonly sessions: Sessions;
  readonly log: SessionLog;
  readonly languages: Languages;
}

export class LocalSession implements Session {
  readonly id: string;
  readonly #sessions: Sessions;
  readonly #log: SessionLog;
  readonly #languages: Languages;
  readonly #space: Contract.Space;

  constructor({ sessions, log, languages }: Engine, { tenant, sessionId }: Contract.SessionRef) {
    this.id = sessionId;
    this.#sessions = sessions;
    this.#log = log;
    this.#languages = languages;
    this.#space = { tenant };
  }

  configure(config: unknown, options?: WriteOptions): Promise<Turn> {
    return this.#write('configure', config, options);
  }

  changeTags(tags: unknown, options?: WriteOptions): Promise<Turn> {
    return this.#write('changeTags', { tags }, options);
  }

  say(message: unknown, options?: WriteOptions): Promise<Turn> {
    return this.#write('say', message, options);
  }

  showOptions(list: unknown, options?: WriteOptions): Promise<Turn> {
    return this.#write('showOptions', list, options);
  }

  click(click: unknown, options?: WriteOptions): Promise<Turn> {
    return this.#write('click', click, options);
  }

  setScreen(screen: unknown, options?: WriteOptions): Promise<Turn> {
    return this.#write('setScreen', screen, options);
  }

  reportAction(report: unknown, options?: WriteOptions): Promise<Turn> {
    return this.#write('reportAction', report, options);
  }

  recordReply(reply: unknown, options?: WriteOptions): Promise<Turn> {
    return this.#write('recordReply', reply, options);
  }

  reset(options?: WriteOptions): Promise<Turn> {
    return this.#write('reset', {}, options);
  }

  giveFeedback(feedback: unknown, options?: WriteOptions): Promise<Turn> {
    return this.#write('giveFeedback', feedback, options);
  }

  state({ at, signal }: CallOptions & { readonly at?: number } = {}): Promise<SessionView> {
    return call(
      async () => asReceived(await this.#sessions.state(this.#key, check(Contract.StateQuery, { at }).at)),
      signal,
    );
  }

  catalog({ at, signal }: CallOptions & { readonly at?: number } = {}): Promise<Contract.SessionCatalog> {
    return call(
      async () => asReceived(await this.#sessions.catalog(this.#key, check(Contract.StateQuery, { at }).at)),
      signal,
    );
  }

  async *events({
    after = NO_STREAM,
    limit = Contract.EVENTS_A_PAGE,
    signal,
  }: EventsOptions = {}): AsyncGenerator<RecordedEvent, void> {
    for (;;) {
      const page = await call(() => {
        check(Contract.EventsQuery, { after, limit });
        return this.#sessions.events(this.#key, after, limit);
      }, signal);
      const last = page.at(-1);
      if (!last) return;
      after = last.revision;
      yield* page;
    }
  }

  async *follow({ after = NO_STREAM, signal, onConnection }: FollowOptions = {}): AsyncGenerator<
    RecordedEvent,
    void
  > {
    const events = await call(() => {
      check(Contract.EventsQuery, { after });
      return this.#sessions.follow(this.#key, after, signal ?? new AbortController().signal);
    }, signal);
    onConnection?.(true);
    try {
      for await (const event of events) {
        signal?.throwIfAborted();
        yield asReceived(event);
      }
    } catch (error) {
      throw problemOf(error);
    }
    signal?.throwIfAborted();
  }

  replay(policy?: unknown, { signal }: CallOptions = {}): Promise<Contract.ReplayReport> {
    return call(async () => {
      const request = check(Contract.ReplayRequest, asSent({ policy }));
      const { openSessionIn, reportOn } = await loadReplay();
      return asReceived(await reportOn(await openSessionIn(this.#languages, this.#log, this.#key), request));
    }, signal);
  }

  export(as: Contract.ExportFormat, { signal }: CallOptions = {}): Promise<string> {
    return call(async () => {
      const query = check(Contract.ExportQuery, { as });
      const { openSessionIn, exportEvents, exportScenario } = await loadReplay();
      const exporter = query.as === 'events' ? exportEvents : exportScenario;
      let text = '';
      for await (const lines of exporter(await openSessionIn(this.#languages, this.#log, this.#key)))
        text += lines;
      return text;
    }, signal);
  }

  async erase({ signal }: CallOptions = {}): Promise<void> {
    try {
      await call(() => this.#sessions.erase(this.#key), signal);
    } catch (error) {
      if (!(error instanceof ProblemError && error.status === ERASED)) throw error;
    }
  }

  get #key(): Contract.SessionKey {
    return Contract.keyOfSession({ sessionId: Contract.checkSessionId(this.id), ...this.#space });
  }

  /** The client gives every write a key, which has it recorded. Nothing is resent here, so only that is kept. */
  #write(type: Contract.WriteType, body: unknown, options: WriteOptions = {}): Promise<Turn> {
    const { idempotencyKey, traceparent, signal } = options;
    return call(() => {
      const { json, bytes } = type === 'say' && typeof body === 'string' ? bodyOfText(body) : bodyOf(body);
      const key = this.#key;
      const write = checkWrite(type, json);
      if (idempotencyKey !== undefined) check(Contract.IdempotencyKey, idempotencyKey, ['Idempotency-Key']);
      return this.#sessions
        .write(key, write, { idempotencyKey, isAlwaysRecorded: true, traceparent, bytes })
        .then(asReceived);
    }, signal);
  }
}
