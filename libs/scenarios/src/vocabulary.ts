import type {
  AskReason,
  EventType,
  ListStatus,
  Outcome,
  PassReason,
  Source,
  StopScope,
  Via,
} from '@whichone/conversation';

/** Compiles only if the list has every member of the union, and nothing else. */
const allOf =
  <Union extends string>() =>
  <const List extends readonly Union[]>(
    list: List & ([Union] extends [List[number]] ? unknown : { missing: Exclude<Union, List[number]> }),
  ): readonly Union[] =>
    list;

// prettier-ignore
export const VOCABULARY = {
  kinds: allOf<Outcome['kind']>()(['select', 'execute', 'show', 'ask', 'stop', 'pass', 'noted', 'superseded']),
  askReasons: allOf<AskReason>()([
    'confirm_stop', 'confirm_selection', 'no_list', 'list_paused', 'list_closed', 'which_list', 'what_instead',
    'missing_slot', 'which_option', 'which_referent', 'repair', 'hesitation', 'noise', 'out_of_range', 'stale_list',
  ]),
  stopScopes: allOf<StopScope>()(['execution', 'list', 'none', 'repeat']),
  passReasons: allOf<PassReason>()(['new_topic', 'rejected', 'answer', 'question', 'unresolved']),
  sources: allOf<Source>()(['active', 'soft_active', 'paused', 'widget']),
  vias: allOf<Via>()(['position', 'badge', 'label', 'repair', 'confirmation', 'click', 'llm']),
  statuses: allOf<ListStatus>()(['active', 'soft_active', 'lapsed', 'paused', 'closed']),
  events: allOf<EventType>()([
    'SessionStarted', 'SessionConfigured', 'SessionReset', 'SessionErased', 'SessionExpired', 'WriteNoted',
    'ScreenChanged', 'FocusChanged', 'ActionReported', 'HostReplied', 'FeedbackGiven',
    'UtteranceReceived', 'OptionClicked', 'TurnCompleted',
    'OptionsShown', 'ListPaused', 'ListResumed', 'ListClosed', 'ListLapsed', 'ListDropped',
    'QuestionAsked', 'QuestionEnded', 'MultiListAmbiguityPromptShown',
    'GroundingSetBuilt', 'OrdinalResolved', 'OptionSelected', 'StopConfirmed',
    'GroundingLlmCalled', 'GroundingLlmSelected', 'GroundingLlmNeededMoreInfo', 'GroundingLlmTimedOut',
    'GroundingLlmFailed', 'GroundingLlmSuperseded', 'GroundingLlmAbandoned',
  ]),
};
