import type * as Contract from '@whichone/contract';
import { analyse } from './analytics.js';
import { findDamagedSessions } from './damage.js';
import { findUnknownWords } from './frequent-terms.js';
import { findIdleSessions, type IdleQuery, type IdleSessions } from './idle-sessions.js';
import { findLists } from './lists.js';
import type { Answer } from './paging.js';
import { findPrecision } from './precision.js';
import { findTurnsToReview } from './review.js';
import type { Scope } from './scope.js';
import { findSessions } from './sessions.js';
import { findTagsInUse } from './tags.js';
import { findTurns } from './turns.js';
import { findSessionsOfUser, type UserSessions } from './user-sessions.js';

/** All that the read models can be asked. Queries and answers are plain data, so they can cross threads. */
export interface Questions {
  sessions: { query: Contract.SessionsQuery; answer: Contract.SessionsPage };
  turns: { query: Contract.TurnsQuery; answer: Contract.TurnsPage };
  lists: { query: Contract.ListsQuery; answer: Contract.ListsPage };
  analytics: { query: Contract.AnalyticsQuery; answer: Contract.GroundingAnalytics };
  tags: { query: object; answer: Contract.TagsInUse };
  review: { query: Contract.ReviewQuery; answer: Contract.ReviewPage };
  precision: { query: Contract.ScopeQuery; answer: Contract.Precision };
  unknownWords: { query: Contract.UnknownWordsQuery; answer: Contract.UnknownWords };
  damagedSessions: { query: object; answer: Contract.DamagedSessions };
  idleSessions: { query: IdleQuery; answer: IdleSessions & Contract.Freshness };
  /** It is answered only from read models that hold every write which was acknowledged before it was asked. */
  sessionsOfUser: { query: { readonly userId: string }; answer: UserSessions & Contract.Freshness };
}

export type Topic = keyof Questions;

export interface Answerer {
  /**
   * @param query has passed validation: its dates and locale parse, and its numbers are in range
   * @throws InvalidFilter
   * @throws ReadModelsUnavailable
   */
  ask<T extends Topic>(
    topic: T,
    reach: Contract.Reach,
    query: Questions[T]['query'],
  ): Promise<Questions[T]['answer']>;
}

type Bare<T extends Topic> = Answer<Questions[T]['answer']>;

export const ANSWERS: {
  [T in Topic]: (scope: Scope, query: Questions[T]['query']) => Bare<T> | Promise<Bare<T>>;
} = {
  sessions: findSessions,
  turns: findTurns,
  lists: findLists,
  analytics: analyse,
  tags: findTagsInUse,
  review: findTurnsToReview,
  precision: findPrecision,
  unknownWords: findUnknownWords,
  damagedSessions: findDamagedSessions,
  idleSessions: findIdleSessions,
  sessionsOfUser: findSessionsOfUser,
};
