import type { ConversationEvent, EventData } from '@whichone/contract';
import { initialState, type ChatList, type Moment, type Phase, type State } from '../state.js';
import { afterHostReply, floorAfterTurn } from './floor.js';
import { referentsAfterReport, referentsAfterTurn } from './referents.js';
import { afterReport, toldToStop } from './running.js';
import { markWidget, openWidgets } from './widgets.js';

/** Applies what was decided. It reads no text, policy or clock, so an old session always folds the same way. */
export function evolve(state: State, event: ConversationEvent, at: string): State {
  const revision = state.revision + 1;
  return { ...state, ...changes(state, event, { revision, turn: state.turn, at }), revision };
}

export function fold(state: State, events: readonly ConversationEvent[], at: string): State {
  return events.reduce((folded, event) => evolve(folded, event, at), state);
}

function changes(state: State, { type, data }: ConversationEvent, now: Moment): Partial<State> {
  switch (type) {
    case 'SessionStarted':
      return { defaultsHash: data.defaultsHash };
    case 'SessionConfigured':
      return { configuration: { ...state.configuration, ...data } };
    case 'SessionReset':
      return { referents: [], ...FRESH_EXCHANGE };
    case 'SessionErased':
      return { ...initialState, isErased: true };
    case 'SessionExpired':
      return initialState;

    case 'ScreenChanged': {
      const widgets = openWidgets(state.widgets, data.widgets, now.revision);
      const keepsFocus = widgets.some(({ id }) => id === state.activeWidgetId);
      return { widgets, activeWidgetId: keepsFocus ? state.activeWidgetId : null };
    }
    case 'FocusChanged':
      return {
        activeWidgetId: data.widgetId,
        widgets: markWidget(state.widgets, data.widgetId, { focused: now.revision }),
      };
    case 'ActionReported':
      return {
        running: afterReport(state.running, data, now.at),
        referents: referentsAfterReport(state, data, now.revision),
      };
    case 'HostReplied':
      return afterHostReply(state, data, now.revision);

    case 'UtteranceReceived':
    case 'OptionClicked':
      return { turn: state.turn + 1, hostAwaitsAnswer: false, stopSuppressed: false, callAborted: false };

    case 'OptionsShown':
      return {
        list: { shownAt: now.at, phase: { name: 'active' }, phaseBegan: now, misses: 0, ...data },
        ...FRESH_EXCHANGE,
      };
    case 'ListPaused':
      return enter(state.list, { name: 'paused', reason: data.reason }, now);
    case 'ListResumed':
      return enter(state.list, { name: 'active' }, now);
    case 'ListClosed':
      return enter(state.list, { name: 'closed', reason: data.reason }, now);
    case 'ListDropped':
      return { list: null };
    case 'OptionSelected':
      return afterSelection(state, data, now);

    case 'QuestionAsked':
      return { question: data };
    case 'QuestionEnded':
      return { question: null };
    case 'StopConfirmed':
      return {
        stopSuppressed: data.scope !== 'execution',
        activeWidgetId: null,
        running: toldToStop(state.running, data.actionId),
      };

    case 'GroundingLlmCalled':
      return { call: data };
    case 'GroundingLlmSuperseded':
      return { callAborted: data.by === 'stop' };
    case 'TurnCompleted':
      return afterTurn(state, data, now);

    // The rest are there for people and projections to read.
    default:
      return {};
  }
}

/** What a new list and a reset both leave behind. */
const FRESH_EXCHANGE = {
  floor: null,
  hostAwaitsAnswer: false,
  followsCommand: false,
  stopSuppressed: false,
  lastClarifier: null,
} satisfies Partial<State>;

function enter(list: ChatList | null, phase: Phase, now: Moment): Partial<State> {
  return { list: list && { ...list, phase, phaseBegan: now } };
}

function afterSelection(state: State, selected: EventData['OptionSelected'], now: Moment): Partial<State> {
  const { source, listId, optionId } = selected;
  if (source === 'widget')
    return { widgets: markWidget(state.widgets, listId, { chosenFrom: now.revision }) };
  return source === 'paused' ? {} : enter(state.list, { name: 'soft_active', optionId }, now);
}

function afterTurn(state: State, turn: EventData['TurnCompleted'], now: Moment): Partial<State> {
  const { outcome } = turn;
  if (outcome.kind === 'superseded') return { call: null };
  return {
    call: null,
    list: state.list && { ...state.list, misses: turn.miss ? state.list.misses + 1 : 0 },
    referents: referentsAfterTurn(state.referents, outcome),
    floor: floorAfterTurn(state.floor, turn, now.revision),
    followsCommand: outcome.kind === 'execute' || outcome.kind === 'stop' || turn.command === true,
    lastClarifier: outcome.kind === 'ask' ? turn.reply : null,
  };
}
