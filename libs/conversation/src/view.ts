import type { CloseReason, ListStatus, PauseReason } from './events.js';
import { stillRunning } from './evolve/running.js';
import { heldList, type HeldList } from './list-status.js';
import type { Option, Pills, Widget } from './option.js';
import { pillsOfQuestion, type Question } from './question.js';
import { settingsOf, type Defaults, type Policy } from './settings.js';
import type { Referent, RunningAction, State } from './state.js';

export interface ListView {
  readonly listId: string;
  readonly status: ListStatus;
  readonly prompt?: string;
  readonly options: readonly Option[];
  readonly shownAt: string;
  readonly pausedReason?: PauseReason;
  readonly pausedAt?: string;
  readonly closedReason?: CloseReason;
  readonly closedAt?: string;
}

/** The state as hosts see it. */
export interface StateView {
  readonly turn: number;
  readonly revision: number;
  readonly list: ListView | null;
  readonly pills: Pills | null;
  readonly activeOptionSetId: string | null;
  readonly activeWidgetId: string | null;
  readonly openWidgets: readonly Widget[];
  readonly question: Pick<Question, 'reason'> | null;
  readonly referents: readonly Omit<Referent, 'reported'>[];
  readonly running: readonly RunningAction[];
  readonly stopSuppressed: boolean;
  readonly hostHasFloor: boolean;
  readonly policy: Policy;
  readonly userId: string | null;
  readonly tags: Readonly<Record<string, string>>;
}

export function viewOf(state: State, defaults: Defaults, now: string): StateView {
  const { policy, userId = null, tags } = settingsOf(state, defaults);
  const list = heldList(state, policy);
  return {
    turn: state.turn,
    revision: state.revision,
    list: list ? listView(list) : null,
    pills: pillsOf(state),
    activeOptionSetId: list?.status === 'active' ? list.listId : null,
    activeWidgetId: state.activeWidgetId,
    openWidgets: state.widgets.map(({ id, label, options }) => ({ id, label, options })),
    question: state.question && { reason: state.question.reason },
    referents: state.referents.map(({ reported, ...referent }) => referent),
    running: stillRunning(state.running, now),
    stopSuppressed: state.stopSuppressed,
    hostHasFloor: state.floor !== null,
    policy,
    userId,
    tags,
  };
}

/** What the chat should offer now. */
export function pillsOf({ question, list }: State): Pills | null {
  const active = list?.phase.name === 'active' ? { listId: list.listId, options: list.options } : null;
  return pillsOfQuestion(question) ?? active;
}

function listView({ listId, status, prompt, options, shownAt, phase, phaseBegan }: HeldList): ListView {
  return {
    listId,
    status,
    ...(prompt !== undefined && { prompt }),
    options,
    shownAt,
    ...(phase.name === 'paused' && { pausedReason: phase.reason, pausedAt: phaseBegan.at }),
    ...(phase.name === 'closed' && { closedReason: phase.reason, closedAt: phaseBegan.at }),
  };
}
