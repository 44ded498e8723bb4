// docs/telemetry.md defines each of these.
import { ASK_REASONS, OUTCOME_KINDS, PASS_REASONS, STOP_SCOPES } from '../outcome.js';

export const TURN_KINDS = [...OUTCOME_KINDS, 'pending'] as const;
export type TurnKind = (typeof TURN_KINDS)[number];

export const TURN_REASONS = [...ASK_REASONS, ...PASS_REASONS, ...STOP_SCOPES] as const;
export type TurnReason = (typeof TURN_REASONS)[number];

export const SETTLERS = ['rules', 'model', 'question', 'nobody', 'host'] as const;
export type SettledBy = (typeof SETTLERS)[number];

export const LIST_ENDS = ['picked', 'paused', 'resumed', 'stopped', 'rejected', 'abandoned'] as const;
export type ListEnd = (typeof LIST_ENDS)[number];

export const INTERVALS = ['minute', 'hour', 'day', 'week'] as const;
export type Interval = (typeof INTERVALS)[number];

/** The verdicts that a turn can hold. */
export const MARKS = ['right', 'wrong'] as const;
export type Mark = (typeof MARKS)[number];

/** Why a turn may have gone wrong, strongest first. */
export const SUSPICIONS = [
  'corrected',
  'repaired',
  'stopped',
  'model',
  'typo',
  'partial_label',
  'walked_away',
] as const;
export type Suspicion = (typeof SUSPICIONS)[number];

export const GROUP_BY_TAG = 'tag:';

export const PAGE_SIZE = { usual: 50, most: 1000 } as const;
