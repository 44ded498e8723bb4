import {
  ActionReport,
  type ConversationEvent,
  HostList,
  HostReply,
  type Screen,
  Widget,
} from '@whichone/contract';
import { type CallResult, type Command, findEvent, fold, type State } from '@whichone/conversation';

/** The command that led from `before` to these events, which record every input. Markers have none. */
export function commandOf(events: readonly ConversationEvent[], before: State): Command | undefined {
  const utterance = findEvent(events, 'UtteranceReceived');
  const screen = screenOf(events, before);
  if (utterance) return { type: 'say', body: screen ? { ...utterance, screen } : utterance };
  if (screen) return { type: 'setScreen', body: screen };
  const reply = findEvent(events, 'HostReplied');
  if (reply) {
    // A generated id holds a revision, which is another in a scenario, while later steps still name the list by it.
    const shown = findEvent(events, 'OptionsShown');
    return {
      type: 'recordReply',
      body: { ...sentOf(HostReply, reply), ...(shown && { listId: shown.listId }) },
    };
  }
  if (before.call && findEvent(events, 'TurnCompleted')) {
    const { callId, candidateIds } = before.call;
    return { type: 'settleCall', body: { callId, result: resultOf(events, candidateIds) } };
  }

  for (const { type, data } of events) {
    switch (type) {
      case 'OptionClicked':
        return { type: 'click', body: data };
      case 'SessionConfigured':
        return { type: 'configure', body: data };
      case 'SessionReset':
        return { type: 'reset', body: {} };
      case 'FeedbackGiven':
        return { type: 'giveFeedback', body: data };
      case 'OptionsShown':
        return { type: 'showOptions', body: sentOf(HostList, data) };
      case 'ActionReported':
        return { type: 'reportAction', body: sentOf(ActionReport, data) };
      default:
    }
  }
  // The write that began the session changed nothing else, so any such write will do.
  return findEvent(events, 'SessionStarted') && { type: 'configure', body: {} };
}

/** What the host sent, without what was decided or worked out from it. */
function sentOf<Data extends object>({ shape }: { readonly shape: object }, data: Data): Data {
  return Object.fromEntries(Object.entries(data).filter(([key]) => key in shape)) as Data;
}

function screenOf(events: readonly ConversationEvent[], before: State): Screen | undefined {
  const changes = events.filter(
    ({ type, data }) => type === 'ScreenChanged' || (type === 'FocusChanged' && data.by === 'host'),
  );
  if (changes.length === 0) return undefined;
  // The events name an unchanged widget only by its id, and none of them looks at the time.
  const widgets = fold(before, changes, '').widgets.map((widget) => sentOf(Widget, widget));
  const focus = findEvent(changes, 'FocusChanged');
  return focus ? { widgets, activeWidgetId: focus.widgetId } : { widgets };
}

function resultOf(events: readonly ConversationEvent[], candidateIds: readonly string[]): CallResult {
  for (const { type, data } of events) {
    switch (type) {
      case 'GroundingLlmSelected':
        return { ...data, kind: 'selected', index: candidateIds.indexOf(data.candidateId) };
      case 'GroundingLlmNeededMoreInfo':
        return { ...data, kind: 'need_more_info' };
      case 'GroundingLlmFoundNoChoice':
        return { ...data, kind: 'not_a_choice' };
      case 'GroundingLlmTimedOut':
        return { ...data, kind: 'timed_out' };
      case 'GroundingLlmFailed':
        return { ...data, kind: 'failed' };
      case 'GroundingLlmSuperseded':
        return { kind: 'superseded', by: data.by };
      default:
    }
  }
  return { kind: 'abandoned', overtaken: findEvent(events, 'TurnCompleted')?.outcome.kind === 'superseded' };
}
