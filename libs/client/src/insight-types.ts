// The types of the routes across sessions. docs/telemetry.md defines each figure.
import type * as Contract from '@whichone/contract';
import type { Open } from './open.js';
import type { With } from './with.js';

export type {
  AnalyticsQuery,
  CounterName,
  DamagedSessions,
  Figures,
  Freshness,
  GroundingAnalytics,
  Interval,
  ListEnd,
  ListsPage,
  ListsQuery,
  ListSummary,
  ModelFigures,
  PageQuery,
  Portion,
  Precision,
  ReviewQuery,
  RuleFigures,
  RulePrecision,
  ScopeQuery,
  SeriesPoint,
  SessionsPage,
  SessionsQuery,
  SessionSummary,
  SetFigures,
  SettledBy,
  Suspicion,
  SuspicionFigures,
  Tags,
  TagsInUse,
  TurnsQuery,
  UnknownWord,
  UnknownWords,
  UnknownWordsQuery,
  UnresolvedMessage,
  WrongTurnsQuery,
} from '@whichone/contract';

type Enumerated = 'kind' | 'reason' | 'question' | 'source' | 'via' | 'settledBy' | 'suspicion' | 'verdict';
type OpenOrNull<Value> = Open<Value & string> | (Value & null);

export type TurnSummary = With<
  Contract.TurnSummary,
  { [Key in Enumerated]: OpenOrNull<Contract.TurnSummary[Key]> }
>;
export type TurnsPage = With<Contract.TurnsPage, { turns: readonly TurnSummary[] }>;
export type TurnToReview = TurnSummary & Pick<Contract.TurnToReview, 'likelihood'>;
export type ReviewPage = With<Contract.ReviewPage, { turns: readonly TurnToReview[] }>;
