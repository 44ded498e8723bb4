import { ProblemError } from './errors.js';
import { follow, type FollowOptions } from './follow.js';
import { segment } from './http/segment.js';
import type { CallOptions, Transport } from './http/transport.js';
import { randomId } from './random-id.js';
import { tolerateEvent, tolerateTurn } from './tolerate.js';
import type {
  ActionRequest,
  ClickRequest,
  ConfigRequest,
  EventPage,
  ExportFormat,
  FeedbackRequest,
  OptionsRequest,
  Policy,
  ReplayReport,
  ReplyRequest,
  ScreenRequest,
  SessionCatalog,
  SessionEvent,
  SessionState,
  TagChanges,
  Turn,
  UtteranceRequest,
} from './types.js';

export interface WriteOptions extends CallOptions {
  /** Random by default. Give your own, such as the message's id, for a write that your code may repeat. */
  readonly idempotencyKey?: string;
  /** Joins the turn to your trace. */
  readonly traceparent?: string;
}

export interface EventsOptions extends CallOptions {
  /** The last revision that you have. */
  readonly after?: number;
  /** Events a page. */
  readonly limit?: number;
}

/** One session, which starts with its first write. */
export class SessionClient {
  readonly #transport: Transport;
  readonly #path: string;

  constructor(
    transport: Transport,
    readonly id: string,
  ) {
    this.#transport = transport;
    this.#path = `/v1/sessions/${segment(id, "a session's id")}`;
  }

  configure(config: ConfigRequest, options?: WriteOptions): Promise<Turn> {
    return this.#write('PUT', '/config', config, options);
  }

  /** Sets these tags, removes those that are `null`, and keeps the rest. */
  changeTags(tags: TagChanges, options?: WriteOptions): Promise<Turn> {
    return this.#write('PATCH', '/tags', { tags }, options);
  }

  /** The user typed or said this. */
  say(message: string | UtteranceRequest, options?: WriteOptions): Promise<Turn> {
    const utterance = typeof message === 'string' ? { text: message } : message;
    return this.#write('POST', '/utterances', utterance, options);
  }

  showOptions(list: OptionsRequest, options?: WriteOptions): Promise<Turn> {
    return this.#write('POST', '/options', list, options);
  }

  click(click: ClickRequest, options?: WriteOptions): Promise<Turn> {
    return this.#write('POST', '/clicks', click, options);
  }

  setScreen(screen: ScreenRequest, options?: WriteOptions): Promise<Turn> {
    return this.#write('PUT', '/screen', screen, options);
  }

  reportAction(report: ActionRequest, options?: WriteOptions): Promise<Turn> {
    return this.#write('POST', '/actions', report, options);
  }

  /** The host said this itself. */
  recordReply(reply: ReplyRequest, options?: WriteOptions): Promise<Turn> {
    return this.#write('POST', '/replies', reply, options);
  }

  /** Forgets the chat list, the question and the referents. */
  reset(options?: WriteOptions): Promise<Turn> {
    return this.#write('POST', '/reset', {}, options);
  }

  giveFeedback(feedback: FeedbackRequest, options?: WriteOptions): Promise<Turn> {
    return this.#write('POST', '/feedback', feedback, options);
  }

  /** The state now, or as it was after the append that holds the revision `at`. */
  state({ at, signal }: CallOptions & { readonly at?: number } = {}): Promise<SessionState> {
    return this.#transport.json({ method: 'GET', path: this.#path, query: { at }, signal });
  }

  /** The catalog in force now, or at the revision `at`. */
  catalog({ at, signal }: CallOptions & { readonly at?: number } = {}): Promise<SessionCatalog> {
    return this.#transport.json({ method: 'GET', path: `${this.#path}/catalog`, query: { at }, signal });
  }

  /** The events that there are now, fetched a page at a time as you iterate. */
  async *events({ after, limit, signal }: EventsOptions = {}): AsyncGenerator<SessionEvent, void> {
    const path = `${this.#path}/events`;
    for (;;) {
      const query = { after, limit };
      const { events } = await this.#transport.json<EventPage>({ method: 'GET', path, query, signal });
      // Without a `limit`, only the service knows how long a full page is.
      if (events.length === 0) return;
      yield* events.map(tolerateEvent);
      after = events.at(-1)?.revision;
    }
  }

  /** Past events, then new ones as they happen, each once and in order across lost connections. */
  follow(options: FollowOptions = {}): AsyncGenerator<SessionEvent, void> {
    return follow(this.#transport, `${this.#path}/events`, options);
  }

  /** Decides the recorded turns again, with today's rules and any changes of policy. It writes nothing. */
  replay(policy?: Partial<Policy>, { signal }: CallOptions = {}): Promise<ReplayReport> {
    return this.#transport.json({ method: 'POST', path: `${this.#path}/replay`, body: { policy }, signal });
  }

  export(as: ExportFormat, { signal }: CallOptions = {}): Promise<string> {
    const path = `${this.#path}/export`;
    return this.#transport.text({ method: 'GET', path, query: { as }, headers: { accept: '*/*' }, signal });
  }

  /** Erases the session for good. One that is already erased, perhaps by a try whose answer was lost, is no error. */
  async erase({ signal }: CallOptions = {}): Promise<void> {
    try {
      await this.#transport.text({ method: 'DELETE', path: this.#path, signal });
    } catch (error) {
      if (!(error instanceof ProblemError && error.status === 410)) throw error;
    }
  }

  async #write(
    method: 'PUT' | 'POST' | 'PATCH',
    route: string,
    body: object,
    options: WriteOptions = {},
  ): Promise<Turn> {
    const { idempotencyKey = randomId(), traceparent, signal } = options;
    const headers = { 'idempotency-key': idempotencyKey, ...(traceparent && { traceparent }) };
    const path = this.#path + route;
    return tolerateTurn(await this.#transport.json({ method, path, headers, body, signal }));
  }
}
