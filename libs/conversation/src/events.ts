import type { ActionReport, Click, Feedback, HostReply, ModelUsage, Utterance } from './commands.js';
import type { Option, Widget } from './option.js';
import type { Outcome, Source, StopScope, Via } from './outcome.js';
import type { Question } from './question.js';
import type { Configuration } from './settings.js';

export const LIST_STATUSES = ['active', 'soft_active', 'lapsed', 'paused', 'closed'] as const;
export type ListStatus = (typeof LIST_STATUSES)[number];

export type PauseReason = 'interrupt' | 'unresolved';
export type CloseReason = 'stop' | 'rejected' | 'enumerated';
export type QuestionEnd = 'answered' | 'declined' | 'unanswered' | 'stop' | 'outdated' | 'reset';

export const GROUNDING_SET_TYPES = [
  'active_options',
  'paused_options',
  'widget_options',
  'recent_referents',
  'capabilities',
] as const;
export type GroundingSetType = (typeof GROUNDING_SET_TYPES)[number];

export interface GroundingSet {
  readonly type: GroundingSetType;
  readonly size: number;
}

/** A list that a message could have referred to. */
export interface CompetingList {
  readonly listId: string;
  readonly status: ListStatus | 'widget' | 'focused_widget';
  /** The host had the floor, and the list was behind it. */
  readonly behindFloor?: true;
}

export interface ModelCall {
  readonly callId: string;
  readonly deadline: string;
  readonly set: GroundingSetType;
  /** Missing when the candidates are referents. */
  readonly listId?: string;
  readonly candidateIds: readonly string[];
  /** What the message asked to be done with the candidate, if it said. */
  readonly verb?: string;
  /** The description that the model is to match, if this message only said which list it meant. */
  readonly earlierText?: string;
  readonly provider: string;
  readonly model: string;
  readonly promptVersion: number;
}

interface CallEnd {
  readonly callId: string;
  readonly model: string;
}

type Nothing = Readonly<Record<string, never>>;

/** The stored format: every event's name, and its data. A change here needs a schema version and an upcast. */
export interface EventData {
  SessionStarted: { readonly defaultsHash: string };
  /** Only the keys that changed. */
  SessionConfigured: Configuration;
  SessionReset: Nothing;
  /** The session is gone for good. */
  SessionErased: Nothing;
  /** The session was purged for being idle, and its id goes on from an empty state. */
  SessionExpired: Nothing;
  /** A write that changed nothing, recorded for the sake of its idempotency key. */
  WriteNoted: Nothing;

  /** Every visible widget; one that has not changed is only its id. */
  ScreenChanged: { readonly widgets: readonly (Widget | string)[] };
  FocusChanged: { readonly widgetId: string | null; readonly by: 'host' | 'user' };
  ActionReported: ActionReport & { readonly reply?: string };
  HostReplied: HostReply & { readonly enumerates: boolean };
  FeedbackGiven: Feedback;

  UtteranceReceived: Utterance;
  OptionClicked: Click;

  OptionsShown: {
    readonly listId: string;
    readonly origin: 'host' | 'catalog';
    readonly messageId?: string;
    readonly prompt?: string;
    /** For a catalog list, the capability that the message asked for. */
    readonly capability?: string;
    readonly options: readonly Option[];
  };
  ListPaused: { readonly listId: string; readonly reason: PauseReason };
  ListResumed: { readonly listId: string; readonly reason: 'return_cue' | 'repair' | 'clarifier' };
  ListClosed: { readonly listId: string; readonly reason: CloseReason };
  /** Only a record: state derives a lapse from the policy, so that replay can try another. */
  ListLapsed: { readonly listId: string };
  ListDropped: { readonly listId: string; readonly reason: 'replaced' | 'reset' };

  QuestionAsked: Question;
  QuestionEnded: { readonly question: Question['reason']; readonly reason: QuestionEnd };
  MultiListAmbiguityPromptShown: { readonly listIds: readonly string[] };

  GroundingSetBuilt: { readonly sets: readonly GroundingSet[] };
  /** `position` counts from 1. */
  OrdinalResolved: { readonly listId: string; readonly position: number };
  OptionSelected: {
    readonly listId: string;
    readonly optionId: string;
    readonly source: Source;
    readonly via: Via;
  };
  StopConfirmed: { readonly scope: StopScope; readonly actionId?: string };

  GroundingLlmCalled: ModelCall;
  GroundingLlmSelected: CallEnd & ModelUsage & { readonly candidateId: string };
  GroundingLlmNeededMoreInfo: CallEnd & ModelUsage;
  GroundingLlmTimedOut: CallEnd & ModelUsage;
  GroundingLlmFailed: CallEnd & ModelUsage & { readonly cause: string };
  GroundingLlmSuperseded: CallEnd & { readonly by: 'stop' | 'message' | 'change' };
  GroundingLlmAbandoned: CallEnd;

  /** Ends every utterance and click, and no other write. */
  TurnCompleted: {
    readonly outcome: Outcome;
    readonly reply: string | null;
    readonly rule: string;
    readonly rulesVersion: number;
    readonly elapsedMs: number;
    readonly modelAvailable: boolean;
    readonly competing: readonly CompetingList[];
    /** The turn that this one repairs. */
    readonly corrects?: number;
    /** It counts towards giving up on the active list. */
    readonly miss?: true;
    /** The passed message was a command, which does not give the host the floor. */
    readonly command?: true;
  };
}

export type EventType = keyof EventData;

export type ConversationEvent<Type extends EventType = EventType> = {
  [T in Type]: { readonly type: T; readonly data: EventData[T] };
}[Type];

export function findEvent<Type extends EventType>(
  events: readonly ConversationEvent[],
  type: Type,
): EventData[Type] | undefined {
  return events.find((event) => event.type === type)?.data as EventData[Type] | undefined;
}
