import type { ListView, Pills, SessionState } from '@whichone/contract';
import { stillRunning } from './evolve/running.js';
import { sentWidget } from './evolve/widgets.js';
import { heldList, type HeldList } from './list-status.js';
import { pillsOfQuestion } from './question.js';
import { settingsOf, type Defaults } from './settings.js';
import type { State } from './state.js';

export type StateView = Omit<SessionState, 'sessionId'>;

export function viewOf(state: State, defaults: Defaults, now: string): StateView {
  const { policy, userId = null, tags, locale, timeZone } = settingsOf(state, defaults);
  const list = heldList(state, policy);
  return {
    turn: state.turn,
    revision: state.revision,
    list: list ? listView(list) : null,
    pills: pillsOf(state),
    activeOptionSetId: list?.status === 'active' ? list.listId : null,
    activeWidgetId: state.activeWidgetId,
    openWidgets: state.widgets.map(sentWidget),
    question: state.question && { reason: state.question.reason },
    referents: state.referents.map(({ reported, ...referent }) => referent),
    running: stillRunning(state.running, now),
    stopSuppressed: state.stopSuppressed,
    hostHasFloor: state.floor !== null,
    policy,
    userId,
    tags,
    ...(locale !== undefined && { locale }),
    ...(timeZone !== undefined && { timeZone }),
  };
}

/** What the chat should offer now. */
export function pillsOf({ question, list }: State): Pills | null {
  // Pills would give an order to options that the host has written in another.
  const active =
    list?.phase.name === 'active' && !list.isUnordered
      ? { listId: list.listId, options: list.options }
      : null;
  return pillsOfQuestion(question, active?.options) ?? active;
}

function listView(list: HeldList): ListView {
  const {
    listId,
    status,
    prompt,
    options,
    verbs,
    multiple,
    noun,
    firstNumber,
    isUnordered,
    shownAt,
    phase,
    phaseBegan,
  } = list;
  return {
    listId,
    status,
    ...(prompt !== undefined && { prompt }),
    options,
    ...(verbs && { verbs }),
    ...(multiple !== undefined && { multiple }),
    ...(noun !== undefined && { noun }),
    ...(firstNumber !== undefined && { firstNumber }),
    ...(isUnordered && { isUnordered }),
    shownAt,
    ...(phase.name === 'paused' && { pausedReason: phase.reason, pausedAt: phaseBegan.at }),
    ...(phase.name === 'closed' && { closedReason: phase.reason, closedAt: phaseBegan.at }),
  };
}
