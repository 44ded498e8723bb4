import type { Open } from './open.js';
import type { Option, Pills, Widget } from './option.js';
import type { Outcome } from './outcome.js';
import type { ListStatus } from './state.js';
import type {
  ActionRequest,
  ClickRequest,
  FeedbackRequest,
  ReplyRequest,
  UtteranceRequest,
} from './writes.js';

export interface GroundingSet {
  readonly type: Open<
    'active_options' | 'paused_options' | 'widget_options' | 'recent_referents' | 'capabilities'
  >;
  readonly size: number;
}

export interface CompetingList {
  readonly listId: string;
  readonly status: ListStatus | 'widget' | 'focused_widget';
  readonly behindFloor?: boolean;
}

export interface ModelAnswer {
  readonly callId: string;
  readonly model: string;
  readonly durationMs?: number;
  readonly inputTokens?: number;
  readonly outputTokens?: number;
}

/** The data of the events that a transcript is made from. A stream holds other types too. */
export interface EventData {
  UtteranceReceived: Omit<UtteranceRequest, 'screen'>;
  OptionClicked: ClickRequest;
  HostReplied: ReplyRequest;
  ActionReported: ActionRequest & { readonly reply?: string };
  FeedbackGiven: FeedbackRequest;
  OptionsShown: {
    readonly listId: string;
    readonly origin: Open<'host' | 'catalog'>;
    readonly prompt?: string;
    readonly options: readonly Option[];
  };
  /** A widget that has not changed is given as its id. */
  ScreenChanged: { readonly widgets: readonly (Widget | string)[] };
  QuestionAsked: { readonly reason: string; readonly pills?: Pills };
  GroundingSetBuilt: { readonly sets: readonly GroundingSet[] };
  GroundingLlmCalled: {
    readonly callId: string;
    readonly model: string;
    readonly set: GroundingSet['type'];
    readonly listId?: string;
    readonly candidateIds: readonly string[];
  };
  GroundingLlmSelected: ModelAnswer & { readonly candidateId: string };
  GroundingLlmNeededMoreInfo: ModelAnswer;
  GroundingLlmTimedOut: ModelAnswer;
  GroundingLlmFailed: ModelAnswer & { readonly cause: string };
  GroundingLlmSuperseded: ModelAnswer;
  GroundingLlmAbandoned: ModelAnswer;
  TurnCompleted: {
    readonly outcome: Outcome;
    readonly reply: string | null;
    readonly rule: string;
    readonly elapsedMs: number;
    readonly modelAvailable: boolean;
    readonly competing: readonly CompetingList[];
    /** The turn that this one repairs. */
    readonly corrects?: number;
  };
}

/** One event of a session's stream. `isEvent` narrows it to a type of `EventData`. */
export interface SessionEvent<Type extends string = string, Data extends object = object> {
  readonly id: string;
  readonly type: Type;
  readonly revision: number;
  readonly turn: number;
  readonly at: string;
  readonly schemaVersion: number;
  /** Shared by all the events of one write. */
  readonly commandId: string;
  readonly traceparent?: string;
  /** The state can be read at the revision of such an event. */
  readonly endsAppend: boolean;
  readonly data: Data;
}

export interface EventPage {
  readonly events: readonly SessionEvent[];
}
