// The contract's types, under the client's names, with room in answers for the values of later releases.
import type * as Contract from '@whichone/contract';
import type { Open } from './open.js';
import type { With } from './with.js';

export type {
  Access,
  Action,
  ActionReport as ActionRequest,
  Capability,
  Click as ClickRequest,
  Configuration as ConfigRequest,
  ExecuteOutcome,
  ExportFormat,
  Facts,
  Feedback as FeedbackRequest,
  HostList as OptionsRequest,
  HostReply as ReplyRequest,
  Json,
  Option,
  Pills,
  Problem,
  Referent,
  RunningAction,
  Screen as ScreenRequest,
  SessionCatalog,
  ShowOutcome,
  TagChanges,
  Target as ReplayOption,
  UserErasure,
  UserSummary,
  UtteranceOnScreen as UtteranceRequest,
  Widget,
  WordRole,
  WordSpan,
} from '@whichone/contract';

type Opened<Shape, Keys> = {
  [Key in keyof Shape]: Key extends Keys ? Open<Shape[Key] & string> : Shape[Key];
};

/** `kind` stays closed: the client turns an unknown one into a `pass`. */
export type Outcome = Opened<Contract.Outcome, 'source' | 'via' | 'reason' | 'scope' | 'question'>;
export type SelectOutcome = Extract<Outcome, { kind: 'select' }>;
export type SelectManyOutcome = Extract<Outcome, { kind: 'select_many' }>;
export type AskOutcome = Extract<Outcome, { kind: 'ask' }>;
export type StopOutcome = Extract<Outcome, { kind: 'stop' }>;
export type PassOutcome = Extract<Outcome, { kind: 'pass' }>;

/** The answer to every write. */
export type Turn = With<Contract.Turn, { outcome: Outcome; events: readonly SessionEvent[] }>;

/** The keys that later releases added are optional, so that a host's whole policy stays whole. */
export type Policy = Partial<Contract.Policy> &
  Pick<Contract.Policy, 'pausedOrdinals' | 'pausedTurns' | 'afterStop' | 'softActiveTurns'>;

export type ListStatus = Open<Contract.ListStatus>;
export type ChatList = Opened<Contract.ListView, 'status' | 'pausedReason' | 'closedReason'>;
export type SessionState = With<
  Contract.SessionState,
  { list: ChatList | null; question: Opened<Contract.SessionState['question'], 'reason'> }
>;

export type GroundingSet = Opened<Contract.GroundingSet, 'type'>;
export type CompetingList = Opened<Contract.CompetingList, 'status'>;
export type ModelAnswer = Contract.EventData['GroundingLlmAbandoned'] & Partial<Contract.ModelUsage>;

export type EventData = With<
  Contract.EventData,
  {
    QuestionAsked: Contract.Question & { readonly pills?: Contract.Pills };
    GroundingLlmSuperseded: Contract.EventData['GroundingLlmSuperseded'] & ModelAnswer;
    GroundingLlmAbandoned: ModelAnswer;
    TurnCompleted: With<Contract.EventData['TurnCompleted'], { outcome: Outcome }>;
  }
>;

/** One event of a session's stream. `isEvent` narrows it to a type of `EventData`. */
export interface SessionEvent<Type extends string = string, Data extends object = object>
  extends Contract.EventHeader {
  readonly type: Type;
  readonly data: Data;
}

export type EventPage = With<Contract.EventPage, { events: readonly SessionEvent[] }>;

type Values<Union, Key> = Union extends unknown ? Union[Key & keyof Union] : never;
type Keys<Union> = Union extends unknown ? keyof Union : never;

/** Every field of every outcome, or `needs_model`: the turn would now need an answer that was never recorded. */
export type ReplayOutcome = { readonly kind: string } & {
  readonly [Key in Exclude<Keys<Outcome>, 'kind'>]?: Values<Outcome, Key>;
};
export type ReplayDecision = With<Contract.ReplayDecision, { outcome: ReplayOutcome }>;
export type ReplayDifference = With<
  Contract.ReplayDifference,
  Record<'recorded' | 'replayed', ReplayDecision>
>;
export type ReplayReport = With<
  Contract.ReplayReport,
  Record<'differences' | 'wordingChanges', readonly ReplayDifference[]>
>;
