// The routes that look across sessions. docs/telemetry.md defines each figure.

import type { Open } from '../open.js';

export type Tags = Readonly<Record<string, string>>;
export type SettledBy = 'rules' | 'model' | 'question' | 'nobody';
export type ListEnd = 'picked' | 'paused' | 'resumed' | 'stopped' | 'rejected' | 'abandoned';
export type Interval = 'minute' | 'hour' | 'day' | 'week';

export type CounterName =
  | 'grounding_set_built'
  | 'grounding_llm_called'
  | 'grounding_llm_select'
  | 'grounding_llm_need_more_info'
  | 'grounding_llm_timeout'
  | 'grounding_llm_error'
  | 'multi_list_ambiguity_prompt_shown';

/** Every filter that is given must hold. */
export interface ScopeQuery {
  /** Inclusive. An ISO 8601 date or time, in UTC unless it says otherwise. */
  readonly from?: string;
  /** Exclusive. */
  readonly to?: string;
  readonly userId?: string;
  /** `KEY:VALUE`. */
  readonly tag?: string | readonly string[];
  /** A tag key that must be missing: the `null` group of a series. */
  readonly withoutTag?: string;
}

export interface PageQuery {
  /** 1 to 1,000, and 50 by default. */
  readonly limit?: number;
  /** The `nextCursor` of the page before. */
  readonly cursor?: string;
}

export interface Freshness {
  /** Everything that was written before this time is in the answer. */
  readonly asOf: string;
  /** How far the read models are behind the log. */
  readonly lagMs: number;
}

/** `GET /v1/sessions`. A period finds the sessions that were under way in it. */
export interface SessionsQuery extends ScopeQuery, PageQuery {
  /** The start of the id. */
  readonly idPrefix?: string;
  /** A list that was shown in the period ended so. */
  readonly listEnd?: ListEnd;
}

export interface SessionSummary {
  readonly sessionId: string;
  readonly userId: string | null;
  readonly tags: Tags;
  readonly startedAt: string;
  readonly lastActiveAt: string;
  readonly turns: number;
  readonly revision: number;
}

export interface SessionsPage extends Freshness {
  /** The latest to start comes first. */
  readonly sessions: readonly SessionSummary[];
  readonly nextCursor: string | null;
}

/** `GET /v1/turns`. With `Accept: text/csv`, every match unless there is a `limit`. */
export interface TurnsQuery extends ScopeQuery, PageQuery {
  readonly sessionId?: string;
  readonly messageId?: string;
  /** Each of these words occurs in the message, whatever the case and accents. There are no operators. */
  readonly text?: string;
  /** The whole message: a `message` of `unresolvedMessages`, together with `unresolved=true`. */
  readonly message?: string;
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
  readonly verdict?: 'right' | 'wrong';
  readonly corrected?: boolean;
  readonly unresolved?: boolean;
  readonly settledBy?: SettledBy;
  /** The turn that ended a list so. An abandoned list may have had no turn: `GET /v1/sessions` finds those. */
  readonly listEnd?: ListEnd;
  /** The model took at least this long. With 0, every call whose latency and tokens were counted. */
  readonly minModelMs?: number;
}

export interface TurnSummary {
  readonly sessionId: string;
  readonly turn: number;
  /** Of its last event, for `GET /v1/sessions/{id}?at=`. */
  readonly revision: number;
  readonly at: string;
  /** The user and the tags are those that the session had at this turn. */
  readonly userId: string | null;
  readonly tags: Tags;
  readonly messageId: string | null;
  /** `null` for a click. */
  readonly text: string | null;
  /** The outcome's kind, or `pending` while the model has not answered. */
  readonly kind: string;
  readonly reason: string | null;
  readonly source: string | null;
  readonly via: string | null;
  /** What was selected, executed or asked about. */
  readonly option: { readonly id: string; readonly label: string } | null;
  readonly reply: string | null;
  readonly rule: string | null;
  readonly settledBy: Open<SettledBy>;
  readonly unresolved: boolean;
  readonly corrected: boolean;
  readonly verdict: Open<'right' | 'wrong'> | null;
  readonly expectedOptionId: string | null;
  /** The types of its events, in order. */
  readonly events: readonly string[];
  readonly modelMs: number | null;
  readonly inputTokens: number | null;
  readonly outputTokens: number | null;
}

export interface TurnsPage extends Freshness {
  /** Newest first. */
  readonly turns: readonly TurnSummary[];
  readonly nextCursor: string | null;
}

/** `GET /v1/analytics/grounding`. */
export interface AnalyticsQuery extends ScopeQuery {
  /** In UTC. A week starts on Monday. */
  readonly interval?: Interval;
  /** `tag:KEY`. */
  readonly groupBy?: string;
}

export interface Portion {
  readonly count: number;
  /** From 0 to 1. */
  readonly share: number;
}

export interface RuleFigures {
  readonly rule: string;
  readonly turns: number;
  readonly corrected: number;
  readonly markedWrong: number;
}

export interface SetFigures {
  readonly type: string;
  readonly count: number;
  /** How many sets had each size, smallest first. */
  readonly sizes: readonly { readonly size: number; readonly count: number }[];
}

export interface ModelFigures {
  /** Calls that ended with an answer, an error or a time-out. */
  readonly timedCalls: number;
  /** `null` with no such call. */
  readonly latencyMs: {
    readonly mean: number;
    readonly p50: number;
    readonly p95: number;
    readonly p99: number;
  } | null;
  readonly inputTokens: number;
  readonly outputTokens: number;
}

export interface Figures {
  readonly turns: number;
  readonly counters: Readonly<Record<CounterName, number>>;
  readonly sets: readonly SetFigures[];
  /** Turns by the kind of their outcome. */
  readonly kinds: Readonly<Record<string, number>>;
  readonly settledBy: Readonly<Record<SettledBy, Portion>>;
  /** The most often corrected or marked wrong come first. */
  readonly rules: readonly RuleFigures[];
  readonly unresolved: Portion;
  readonly listsShown: number;
  readonly listEnds: Readonly<Record<ListEnd, Portion>>;
  readonly model: ModelFigures;
}

export interface SeriesPoint extends Figures {
  /** With `interval`: the point's own period, cut to the query's. */
  readonly from?: string;
  readonly to?: string;
  /** With `groupBy`: the tag's value, or `null` where it is missing. */
  readonly group?: string | null;
}

export interface UnresolvedMessage {
  /** The newest of its spellings. */
  readonly message: string;
  readonly count: number;
}

export interface GroundingAnalytics extends Figures, Freshness {
  /** The 20 most frequent. */
  readonly unresolvedMessages: readonly UnresolvedMessage[];
  /** With `interval`, `groupBy` or both: by time, then by group. A point with nothing in it is left out. */
  readonly series?: readonly SeriesPoint[];
}

/** `GET /v1/tags`: the 100 most used keys, each with its 100 most used values. */
export interface TagsInUse extends Freshness {
  readonly tags: readonly { readonly key: string; readonly values: readonly string[] }[];
}
