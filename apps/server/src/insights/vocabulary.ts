import type {
  AskReason,
  EventType,
  Feedback,
  Outcome,
  PassReason,
  Source,
  StopScope,
  Via,
} from '@whichone/conversation';

/** The values of a union, for a filter to accept. The compiler refuses a list that misses one. */
const all =
  <Union extends string>() =>
  <const Given extends readonly Union[]>(
    values: Given & ([Union] extends [Given[number]] ? unknown : { missing: Exclude<Union, Given[number]> }),
  ): readonly string[] =>
    values;

export const KINDS = all<Outcome['kind'] | 'pending'>()([
  'select',
  'execute',
  'show',
  'ask',
  'stop',
  'pass',
  'noted',
  'superseded',
  'pending',
]);
export const SOURCES = all<Source>()(['active', 'soft_active', 'paused', 'widget']);
export const VIAS = all<Via>()(['position', 'badge', 'label', 'repair', 'confirmation', 'click', 'llm']);
export const VERDICTS = all<Feedback['verdict']>()(['right', 'wrong']);

export const REASONS = all<AskReason | PassReason | StopScope>()([
  'confirm_stop',
  'confirm_selection',
  'no_list',
  'list_paused',
  'list_closed',
  'which_list',
  'what_instead',
  'missing_slot',
  'which_option',
  'which_referent',
  'repair',
  'hesitation',
  'noise',
  'out_of_range',
  'stale_list',
  'new_topic',
  'rejected',
  'answer',
  'question',
  'unresolved',
  'execution',
  'list',
  'none',
  'repeat',
]);

export const EVENT_TYPES = all<EventType>()([
  'SessionStarted',
  'SessionConfigured',
  'SessionReset',
  'SessionErased',
  'SessionExpired',
  'WriteNoted',
  'ScreenChanged',
  'FocusChanged',
  'ActionReported',
  'HostReplied',
  'FeedbackGiven',
  'UtteranceReceived',
  'OptionClicked',
  'OptionsShown',
  'ListPaused',
  'ListResumed',
  'ListClosed',
  'ListLapsed',
  'ListDropped',
  'QuestionAsked',
  'QuestionEnded',
  'MultiListAmbiguityPromptShown',
  'GroundingSetBuilt',
  'OrdinalResolved',
  'OptionSelected',
  'StopConfirmed',
  'GroundingLlmCalled',
  'GroundingLlmSelected',
  'GroundingLlmNeededMoreInfo',
  'GroundingLlmTimedOut',
  'GroundingLlmFailed',
  'GroundingLlmSuperseded',
  'GroundingLlmAbandoned',
  'TurnCompleted',
]);
