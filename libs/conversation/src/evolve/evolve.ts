import type { ConversationEvent, EventData } from '@whichone/contract';
import { initialState, type Moment, type State } from '../state.js';
import { afterHostReply, floorAfterTurn } from './floor.js';
import {
  afterDropped,
  afterOrderLost,
  afterQuestion,
  afterResumed,
  afterShown,
  enter,
  startOf,
  withMisses,
} from './lists.js';
import { referentsAfterReport, referentsAfterTurn } from './referents.js';
import { afterReport, toldToStop } from './running.js';
import { markWidget, openWidgets } from './widgets.js';

/** Applies what was decided. It reads no text, policy or clock, so an old session always folds the same way. */
export function evolve(state: State, event: ConversationEvent, at: string): State {
  return fold(state, [event], at);
}

/** As `evolve` for each event, on one copy of the state. */
export function fold(state: State, events: readonly ConversationEvent[], at: string): State {
  const next = { ...state };
  for (const event of events) {
    const revision = next.revision + 1;
    Object.assign(next, changes(next, event, { revision, turn: next.turn, at }));
    next.revision = revision;
  }
  return next;
}

function changes(state: State, { type, data }: ConversationEvent, now: Moment): Partial<State> {
  switch (type) {
    case 'SessionStarted':
      return { defaultsHash: data.defaultsHash };
    case 'SessionConfigured':
      return { configuration: { ...state.configuration, ...data } };
    case 'SessionReset':
      return { referents: [], earlier: [], listsShown: 0, lastMessage: null, ...FRESH_EXCHANGE };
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
      return {
        turn: state.turn + 1,
        lastMessage: { text: startOf(data.text), locale: data.locale },
        ...FRESH_TURN,
      };
    case 'OptionClicked':
      return { turn: state.turn + 1, ...FRESH_TURN };

    case 'OptionsShown':
      return Object.assign(afterShown(state, data, now), FRESH_EXCHANGE);
    case 'ListPaused':
      return enter(state.list, { name: 'paused', reason: data.reason }, now);
    case 'ListResumed':
      return afterResumed(state, data, now);
    case 'ListClosed':
      return enter(state.list, { name: 'closed', reason: data.reason }, now);
    case 'ListDropped':
      return afterDropped(state, data);
    case 'OrderLost':
      return afterOrderLost(state, data);
    case 'OptionSelected':
      return afterSelection(state, data, now);

    case 'QuestionAsked':
      return { question: data, questionAskedAt: now.at, ...afterQuestion(state, data) };
    case 'QuestionEnded':
      return { question: null, questionAskedAt: null };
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

const FRESH_TURN = {
  hostAwaitsAnswer: false,
  hostSpokeLast: false,
  stopSuppressed: false,
  callAborted: false,
} satisfies Partial<State>;

/** What a new list and a reset both leave behind. */
const FRESH_EXCHANGE = {
  floor: null,
  hostAwaitsAnswer: false,
  hostSpokeLast: false,
  selectedInTurn: null,
  followsCommand: false,
  stopSuppressed: false,
  lastClarifier: null,
} satisfies Partial<State>;

function afterSelection(state: State, selected: EventData['OptionSelected'], now: Moment): Partial<State> {
  const { source, listId, optionId } = selected;
  if (source === 'widget')
    return { widgets: markWidget(state.widgets, listId, { chosenFrom: now.revision }) };
  if (source === 'paused' || source === 'earlier') return {};
  const isOneOfSeveral = state.list?.phase.name === 'soft_active' && state.list.phaseBegan.turn === now.turn;
  return enter(state.list, { name: 'soft_active', ...(!isOneOfSeveral && { optionId }) }, now);
}

function afterTurn(state: State, turn: EventData['TurnCompleted'], now: Moment): Partial<State> {
  const { outcome } = turn;
  if (outcome.kind === 'superseded') return { call: null };
  return {
    call: null,
    selectedInTurn:
      outcome.kind === 'select' || outcome.kind === 'select_many' ? now.turn : state.selectedInTurn,
    list: state.list && withMisses(state.list, turn.miss ? state.list.misses + 1 : 0),
    referents: referentsAfterTurn(state.referents, outcome),
    floor: floorAfterTurn(state.floor, turn, now.revision),
    followsCommand: outcome.kind === 'execute' || outcome.kind === 'stop' || turn.command === true,
    lastClarifier: outcome.kind === 'ask' ? turn.reply : null,
  };
}
