import { type CallOptions, type ClientOptions, Transport } from './http/transport.js';
import { SessionClient } from './session-client.js';
import type {
  AnalyticsQuery,
  GroundingAnalytics,
  SessionsPage,
  SessionsQuery,
  SessionSummary,
  TagsInUse,
  TurnsPage,
  TurnsQuery,
  TurnSummary,
} from './wire/insights.js';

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

  sessionsPage(query: SessionsQuery = {}, { signal }: CallOptions = {}): Promise<SessionsPage> {
    return this.#transport.json({ method: 'GET', path: '/v1/sessions', query, signal });
  }

  turnsPage(query: TurnsQuery = {}, { signal }: CallOptions = {}): Promise<TurnsPage> {
    return this.#transport.json({ method: 'GET', path: '/v1/turns', query, signal });
  }

  turnsCsv(query: TurnsQuery = {}, { signal }: CallOptions = {}): Promise<string> {
    const headers = { accept: 'text/csv' };
    return this.#transport.text({ method: 'GET', path: '/v1/turns', query, headers, signal });
  }

  analytics(query: AnalyticsQuery = {}, { signal }: CallOptions = {}): Promise<GroundingAnalytics> {
    return this.#transport.json({ method: 'GET', path: '/v1/analytics/grounding', query, signal });
  }

  /** The tags in use, for building filters. */
  tags({ signal }: CallOptions = {}): Promise<TagsInUse> {
    return this.#transport.json({ method: 'GET', path: '/v1/tags', signal });
  }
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
