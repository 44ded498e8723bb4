import * as z from 'zod';
import { Configuration } from './configuration.js';
import { CompetingList, GroundingSet, ModelCall, ModelUsage, WordSpan } from './grounding.js';
import { count, type Infer } from './kinds.js';
import { CLOSE_REASONS, PAUSE_REASONS } from './list-status.js';
import { ListTraits, Option, Widget } from './option.js';
import { Outcome, SOURCES, STOP_SCOPES, VIAS } from './outcome.js';
import { Question, QUESTION_REASONS } from './question.js';
import { ActionReport, Click, Feedback, HostReply, Utterance } from './writes.js';

export const QUESTION_ENDS = ['answered', 'declined', 'unanswered', 'stop', 'outdated', 'reset'] as const;
export type QuestionEnd = (typeof QUESTION_ENDS)[number];

const nothing = z.object({});
const listId = z.string();
const mark = z.literal(true).optional();
const callEnd = z.object({ callId: z.string(), model: z.string() });
const callAnswer = callEnd.extend(ModelUsage.shape);

/**
 * The stored format: every event's name, and its data. An optional field may be added; any other change needs a
 * schema version and an upcast.
 */
export const EVENT_DATA = {
  SessionStarted: z.object({ defaultsHash: z.string() }),
  /** Only the keys that changed. */
  SessionConfigured: Configuration,
  SessionReset: nothing,
  /** The session is gone for good. */
  SessionErased: nothing,
  /** The session was purged for being idle, and its id goes on from an empty state. */
  SessionExpired: nothing,
  /** A write that changed nothing, recorded for the sake of its idempotency key. */
  WriteNoted: nothing,

  /** Every visible widget; one that has not changed is only its id. */
  ScreenChanged: z.object({ widgets: z.array(z.union([Widget, z.string()])) }),
  FocusChanged: z.object({ widgetId: z.string().nullable(), by: z.enum(['host', 'user']) }),
  ActionReported: ActionReport.extend({ reply: z.string().optional() }),
  HostReplied: HostReply.extend({
    enumerates: z.boolean(),
    /** "First or second floor?" */
    offersPositions: mark,
  }),
  FeedbackGiven: Feedback,

  UtteranceReceived: Utterance,
  OptionClicked: Click,

  OptionsShown: z.object({
    listId,
    origin: z.enum(['host', 'catalog']),
    messageId: z.string().optional(),
    prompt: z.string().optional(),
    /** For a catalog list, the capability that the message asked for. */
    capability: z.string().optional(),
    options: z.array(Option),
    ...ListTraits.shape,
    firstNumber: count.optional(),
    /** The host wrote of these options, but not as one list. */
    isUnordered: mark,
  }),
  ListPaused: z.object({ listId, reason: z.enum(PAUSE_REASONS) }),
  ListResumed: z.object({ listId, reason: z.enum(['return_cue', 'repair', 'clarifier']) }),
  ListClosed: z.object({ listId, reason: z.enum(CLOSE_REASONS) }),
  /** Only a record: state derives a lapse from the policy, so that replay can try another. */
  ListLapsed: z.object({ listId }),
  ListDropped: z.object({ listId, reason: z.enum(['replaced', 'reset']) }),
  /** The user may have seen its options in another order, so positions no longer select from it. */
  OrderLost: z.object({ listId }),

  QuestionAsked: Question,
  QuestionEnded: z.object({ question: z.enum(QUESTION_REASONS), reason: z.enum(QUESTION_ENDS) }),
  MultiListAmbiguityPromptShown: z.object({ listIds: z.array(listId) }),

  GroundingSetBuilt: z.object({ sets: z.array(GroundingSet) }),
  /** `position` counts from 1. */
  OrdinalResolved: z.object({ listId, position: count }),
  OptionSelected: z.object({ listId, optionId: z.string(), source: z.enum(SOURCES), via: z.enum(VIAS) }),
  StopConfirmed: z.object({ scope: z.enum(STOP_SCOPES), actionId: z.string().optional() }),

  GroundingLlmCalled: ModelCall,
  GroundingLlmSelected: callAnswer.extend({ candidateId: z.string() }),
  GroundingLlmNeededMoreInfo: callAnswer,
  GroundingLlmFoundNoChoice: callAnswer,
  GroundingLlmTimedOut: callAnswer,
  GroundingLlmFailed: callAnswer.extend({ cause: z.string() }),
  GroundingLlmSuperseded: callEnd.extend({ by: z.enum(['stop', 'message', 'change']) }),
  GroundingLlmAbandoned: callEnd,

  /** Ends every utterance and click, and no other write. */
  TurnCompleted: z.object({
    outcome: Outcome,
    reply: z.string().nullable(),
    rule: z.string(),
    rulesVersion: count,
    elapsedMs: z.number(),
    modelAvailable: z.boolean(),
    competing: z.array(CompetingList),
    /** The turn that this one repairs. */
    corrects: count.optional(),
    /** It counts towards giving up on the active list. */
    miss: mark,
    /** The passed message was a command, which does not give the host the floor. */
    command: mark,
    locale: z.string().optional(),
    /** The version of the language pack that read the message. */
    pack: z.string().optional(),
    words: z.array(WordSpan).optional(),
  }),
} as const;

export type EventType = keyof typeof EVENT_DATA;
export const EVENT_TYPES = Object.keys(EVENT_DATA) as readonly EventType[];

export type EventData = { [Type in EventType]: Infer<(typeof EVENT_DATA)[Type]> };

export type ConversationEvent<Type extends EventType = EventType> = {
  [T in Type]: { readonly type: T; readonly data: EventData[T] };
}[Type];
