// The filters of the routes across sessions. Every one that is given must hold.
import type { Interval, ListEnd, Mark, SettledBy, Suspicion } from './vocabulary.js';

export interface ScopeQuery {
  /** Inclusive. An ISO 8601 date or time, in UTC unless it says otherwise. */
  readonly from?: string;
  /** Exclusive. */
  readonly to?: string;
  readonly userId?: string;
  /** `KEY:VALUE`. */
  readonly tag?: string | readonly string[];
  /** A tag key that must be missing: the `null` group of a series by that tag. */
  readonly withoutTag?: string;
  /** The whole tag: `pt` is not `pt-BR`. */
  readonly locale?: string;
  /** `true` for the `null` group of a series by tenant. */
  readonly withoutTenant?: boolean;
}

export interface PageQuery {
  /** 1 to 1,000, and 50 by default. */
  readonly limit?: number;
  /** The `nextCursor` of the page before. */
  readonly cursor?: string;
}

/** `GET /v1/sessions`. A period finds the sessions that were under way in it, and `userId` all that ever had it. */
export interface SessionsQuery extends ScopeQuery, PageQuery {
  /** The start of the id. */
  readonly idPrefix?: string;
  /** A list that was shown in the period ended so. */
  readonly listEnd?: ListEnd;
}

/** `GET /v1/lists`. */
export interface ListsQuery extends ScopeQuery, PageQuery {
  readonly sessionId?: string;
  readonly listEnd?: ListEnd;
}

/** `GET /v1/review/scenarios`. */
export interface WrongTurnsQuery extends ScopeQuery {
  readonly sessionId?: string;
  readonly turn?: number;
}

/** `GET /v1/turns`. With `Accept: text/csv`, every match unless there is a `limit`. */
export interface TurnsQuery extends WrongTurnsQuery, PageQuery {
  readonly messageId?: string;
  /** Each of these words occurs in the message, whatever the case, accents and punctuation. There are no operators. */
  readonly text?: string;
  /** The whole message: a `message` of `unresolvedMessages`, together with `unresolved=true`. */
  readonly message?: string;
  /** One of the turn's `unknownWords`. */
  readonly word?: string;
  readonly kind?: string;
  /** The reason of an `ask` or a `pass`, or the scope of a `stop`. */
  readonly reason?: string;
  readonly rule?: string;
  readonly source?: string;
  readonly via?: string;
  /** The turn has an event of this type. Each counter counts one type, such as `GroundingLlmTimedOut`. */
  readonly event?: string;
  /** The turn built a grounding set of this type. */
  readonly set?: string;
  readonly verdict?: Mark;
  /** The turn has a verdict. */
  readonly reviewed?: boolean;
  readonly suspicion?: Suspicion;
  readonly corrected?: boolean;
  readonly unresolved?: boolean;
  readonly settledBy?: SettledBy;
  /** The turn that ended a list so. `GET /v1/lists` gives the lists themselves. */
  readonly listEnd?: ListEnd;
  /** The model took at least this long. With 0, every call whose latency and tokens were counted. */
  readonly minModelMs?: number;
  readonly maxModelMs?: number;
}

/** `GET /v1/analytics/grounding`. */
export interface AnalyticsQuery extends ScopeQuery {
  /** In UTC. A week starts on Monday. */
  readonly interval?: Interval;
  /** `tag:KEY`, `locale` or `tenant`. */
  readonly groupBy?: string;
}

/** `GET /v1/review`. */
export interface ReviewQuery extends ScopeQuery, PageQuery {
  readonly suspicion?: Suspicion;
}

/** `GET /v1/review/words`. */
export type UnknownWordsQuery = ScopeQuery & Pick<PageQuery, 'limit'>;
