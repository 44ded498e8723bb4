import type * as Wire from '@whichone/client';
import type { ReadModels } from '../storage/read-models.js';
import { analyse } from './analytics.js';
import { findIdleSessions, type IdleQuery, type IdleSessions } from './idle-sessions.js';
import { findSessions } from './sessions.js';
import { findTags } from './tags.js';
import { findTurns } from './turns.js';

/** All that the read models can be asked. Queries and answers are plain data, so they can cross threads. */
export interface Questions {
  sessions: { query: Wire.SessionsQuery; answer: Wire.SessionsPage };
  turns: { query: Wire.TurnsQuery; answer: Wire.TurnsPage };
  analytics: { query: Wire.AnalyticsQuery; answer: Wire.GroundingAnalytics };
  tags: { query: object; answer: Wire.TagsInUse };
  idleSessions: { query: IdleQuery; answer: IdleSessions & Wire.Freshness };
}

export type Topic = keyof Questions;

export interface Answerer {
  /**
   * @param query has passed validation: its dates parse, and its numbers are in range
   * @throws InvalidFilter
   * @throws ReadModelsUnavailable
   */
  ask<T extends Topic>(topic: T, query: Questions[T]['query']): Promise<Questions[T]['answer']>;
}

type Bare<T extends Topic> = Omit<Questions[T]['answer'], keyof Wire.Freshness>;

export const ANSWERS: {
  [T in Topic]: (models: ReadModels, query: Questions[T]['query']) => Bare<T> | Promise<Bare<T>>;
} = {
  sessions: findSessions,
  turns: findTurns,
  analytics: analyse,
  tags: findTags,
  idleSessions: findIdleSessions,
};
