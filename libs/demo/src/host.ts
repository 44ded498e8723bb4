import { type DemoOption, type DemoWidget, DOCUMENTS, SLOW_ACTION, WIDGETS } from './workspace.js';

interface DemoReport {
  actionId: string;
  status: 'running' | 'done' | 'cancelled';
  capability?: string;
  target?: { id: string; label: string };
}

/** A write that the demo host makes: `PUT /screen`, `POST /options`, `/replies` or `/actions`. */
export type HostStep =
  | { type: 'setScreen'; body: { widgets: DemoWidget[]; activeWidgetId?: string | null } }
  | { type: 'showOptions'; body: { prompt: string; options: DemoOption[] } }
  | { type: 'recordReply'; body: { text: string } }
  /** With `afterMs`, send it that much later, unless the action has been reported cancelled by then. */
  | { type: 'reportAction'; body: DemoReport; afterMs?: number };

/** As much of an outcome as the host looks at. */
export interface SeenOutcome {
  readonly kind: string;
  readonly reason?: string;
  readonly actionId?: string;
  readonly option?: { readonly label: string };
  readonly about?: { readonly label: string };
  readonly action?: { readonly target: { readonly id: string } };
}

/** As much of the session's state, after the turn, as the host looks at. */
export interface SeenState {
  readonly list: { readonly status: string } | null;
  readonly openWidgets: readonly { readonly id: string }[];
}

/** The screen with just these widgets. Leaving `activeWidgetId` out keeps the focus. */
export function showWidgets(ids: readonly string[], activeWidgetId?: string | null): HostStep {
  const widgets = WIDGETS.filter(({ id }) => ids.includes(id));
  return {
    type: 'setScreen',
    body: activeWidgetId === undefined ? { widgets } : { widgets, activeWidgetId },
  };
}

/** What the demo host does about a turn, in order. `text` is the user's message, or '' for a click. */
export function react(text: string, outcome: SeenOutcome, state: SeenState): HostStep[] {
  const { kind, actionId, action } = outcome;
  if (kind === 'pass') return [answer(text, outcome)];
  if (actionId === undefined) return [];
  if (kind === 'stop') return [{ type: 'reportAction', body: { actionId, status: 'cancelled' } }];
  if (action?.target.id === SLOW_ACTION.target.id) return runSlowly(actionId);
  return action ? open(action.target.id, state) : [];
}

function open(targetId: string, { list, openWidgets }: SeenState): HostStep[] {
  const openIds = openWidgets.map(({ id }) => id);
  const hasClosedWidget = WIDGETS.some(({ id }) => id === targetId) && !openIds.includes(targetId);
  // "Open recent" is how the demo shows an interrupt, and its widget would take "second" from the paused list.
  const isInterrupt = targetId === 'recent' && list?.status === 'paused';
  return hasClosedWidget && !isInterrupt ? [showWidgets([...openIds, targetId])] : [];
}

function runSlowly(actionId: string): HostStep[] {
  const { capability, target, durationMs } = SLOW_ACTION;
  return [
    { type: 'reportAction', body: { actionId, status: 'running', capability, target } },
    { type: 'reportAction', body: { actionId, status: 'done' }, afterMs: durationMs },
  ];
}

function answer(text: string, { reason, about }: SeenOutcome): HostStep {
  const reply = (said: string): HostStep => ({ type: 'recordReply', body: { text: said } });
  if (about) return reply(`My own agent would take that up, knowing that you mean ${about.label}.`);
  if (reason === 'answer') return reply('Thanks, noted.');
  if (reason !== 'new_topic') return reply('Then I would look further. What are you after?');
  const options = search(text);
  return options.length > 0
    ? { type: 'showOptions', body: { prompt: 'My search found these:', options } }
    : reply('My own agent would answer that.');
}

function search(text: string): DemoOption[] {
  const words = text.toLowerCase().split(/\W+/);
  const isAskedFor = (word: string): boolean => words.includes(word) || words.includes(`${word}s`);
  return DOCUMENTS.filter(({ label }) => label.toLowerCase().split(' ').some(isAskedFor));
}
