import { segment } from './http/segment.js';
import { type Call, type CallOptions, type ClientOptions, Transport } from './http/transport.js';
import { SessionClient } from './session-client.js';
import type {
  AnalyticsQuery,
  DamagedSessions,
  GroundingAnalytics,
  ListsPage,
  ListsQuery,
  ListSummary,
  Precision,
  ReviewPage,
  ReviewQuery,
  ScopeQuery,
  SessionsPage,
  SessionsQuery,
  SessionSummary,
  TagsInUse,
  TurnsPage,
  TurnsQuery,
  TurnSummary,
  UnknownWords,
  UnknownWordsQuery,
  WrongTurnsQuery,
} from './insight-types.js';
import type { Access, UserErasure, UserSummary } from './types.js';

/**
 * @example
 * const whichone = new WhichoneClient({ url: 'http://127.0.0.1:8080' });
 * const { outcome } = await whichone.session('s1').say('the second one');
 */
export class WhichoneClient {
  readonly #transport: Transport;

  constructor(options: ClientOptions) {
    this.#transport = new Transport(options);
  }

  session(id: string): SessionClient {
    return new SessionClient(this.#transport, id);
  }

  /** The key's scope, and the tenant that it is bound to. */
  access({ signal }: CallOptions = {}): Promise<Access> {
    return this.#transport.json({ method: 'GET', path: '/v1/access', signal });
  }

  /** What an export or an erasure of the user would cover. */
  async user(userId: string, { signal }: CallOptions = {}): Promise<UserSummary> {
    return this.#transport.json({ method: 'GET', path: pathOfUser(userId), signal });
  }

  /** JSON Lines: the events of every session that ever had this user. */
  async exportUser(userId: string, { signal }: CallOptions = {}): Promise<string> {
    return this.#transport.text(exportOfUser(userId, signal));
  }

  /** As `exportUser`, in pieces as they arrive. It tries once, and throws if the export is cut short. */
  async *streamUserExport(userId: string, { signal }: CallOptions = {}): AsyncGenerator<string, void> {
    yield* this.#transport.stream(exportOfUser(userId, signal));
  }

  /** Erases every session that ever had this user, for good. */
  async eraseUser(userId: string, { signal }: CallOptions = {}): Promise<UserErasure> {
    return this.#transport.json({ method: 'DELETE', path: pathOfUser(userId), signal });
  }

  /** Every matching session, newest first, fetched a page at a time as you iterate. */
  async *sessions(query: SessionsQuery = {}, options?: CallOptions): AsyncGenerator<SessionSummary, void> {
    const pages = walk(query.cursor, (cursor) => this.sessionsPage({ ...query, cursor }, options));
    for await (const page of pages) yield* page.sessions;
  }

  /** Every matching turn, newest first, fetched a page at a time as you iterate. */
  async *turns(query: TurnsQuery = {}, options?: CallOptions): AsyncGenerator<TurnSummary, void> {
    const pages = walk(query.cursor, (cursor) => this.turnsPage({ ...query, cursor }, options));
    for await (const page of pages) yield* page.turns;
  }

  /** Every matching chat list, newest first, fetched a page at a time as you iterate. */
  async *lists(query: ListsQuery = {}, options?: CallOptions): AsyncGenerator<ListSummary, void> {
    const pages = walk(query.cursor, (cursor) => this.listsPage({ ...query, cursor }, options));
    for await (const page of pages) yield* page.lists;
  }

  sessionsPage(query: SessionsQuery = {}, { signal }: CallOptions = {}): Promise<SessionsPage> {
    return this.#transport.json({ method: 'GET', path: '/v1/sessions', query, signal });
  }

  turnsPage(query: TurnsQuery = {}, { signal }: CallOptions = {}): Promise<TurnsPage> {
    return this.#transport.json({ method: 'GET', path: '/v1/turns', query, signal });
  }

  listsPage(query: ListsQuery = {}, { signal }: CallOptions = {}): Promise<ListsPage> {
    return this.#transport.json({ method: 'GET', path: '/v1/lists', query, signal });
  }

  turnsCsv(query: TurnsQuery = {}, { signal }: CallOptions = {}): Promise<string> {
    const headers = { accept: 'text/csv' };
    return this.#transport.text({ method: 'GET', path: '/v1/turns', query, headers, signal });
  }

  analytics(query: AnalyticsQuery = {}, { signal }: CallOptions = {}): Promise<GroundingAnalytics> {
    return this.#transport.json({ method: 'GET', path: '/v1/analytics/grounding', query, signal });
  }

  /** A page of the turns that await a verdict, the likeliest to be wrong first. */
  review(query: ReviewQuery = {}, { signal }: CallOptions = {}): Promise<ReviewPage> {
    return this.#transport.json({ method: 'GET', path: '/v1/review', query, signal });
  }

  /** How often each rule was right in each locale, by the verdicts. */
  precision(query: ScopeQuery = {}, { signal }: CallOptions = {}): Promise<Precision> {
    return this.#transport.json({ method: 'GET', path: '/v1/review/precision', query, signal });
  }

  /** The words that most often kept a message from being understood. */
  unknownWords(query: UnknownWordsQuery = {}, { signal }: CallOptions = {}): Promise<UnknownWords> {
    return this.#transport.json({ method: 'GET', path: '/v1/review/words', query, signal });
  }

  /** A scenario file that fails until each turn that is marked wrong does what was meant. */
  wrongTurnsAsScenarios(query: WrongTurnsQuery = {}, { signal }: CallOptions = {}): Promise<string> {
    return this.#transport.text({ method: 'GET', path: '/v1/review/scenarios', query, signal });
  }

  /** The sessions that cannot be read from the store, and so are in no other answer. */
  damagedSessions({ signal }: CallOptions = {}): Promise<DamagedSessions> {
    return this.#transport.json({ method: 'GET', path: '/v1/damaged-sessions', signal });
  }

  /** The tags, locales and tenants in use, for building filters. */
  tags({ signal }: CallOptions = {}): Promise<TagsInUse> {
    return this.#transport.json({ method: 'GET', path: '/v1/tags', signal });
  }
}

const pathOfUser = (userId: string): string => `/v1/users/${segment(userId, "a user's id")}`;

function exportOfUser(userId: string, signal?: AbortSignal): Call {
  return { method: 'GET', path: `${pathOfUser(userId)}/export`, headers: { accept: '*/*' }, signal };
}

async function* walk<Page extends { readonly nextCursor: string | null }>(
  cursor: string | undefined,
  fetchPage: (cursor?: string) => Promise<Page>,
): AsyncGenerator<Page, void> {
  do {
    const page = await fetchPage(cursor);
    yield page;
    cursor = page.nextCursor ?? undefined;
  } while (cursor !== undefined);
}
