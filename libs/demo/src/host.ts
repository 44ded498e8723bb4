import { sampleFor } from './samples.js';
import { EXTRAS, FLIGHTS, HOTELS } from './travel.js';
import {
  type DemoList,
  type DemoOption,
  type DemoWidget,
  DOCUMENTS,
  SLOW_ACTION,
  WIDGETS,
} from './workspace.js';

interface DemoReport {
  actionId: string;
  status: 'running' | 'done' | 'cancelled';
  capability?: string;
  target?: { id: string; label: string };
}

/** A write that the demo host makes: `PUT /screen`, `POST /options`, `/replies` or `/actions`. */
export type HostStep =
  | { type: 'setScreen'; body: { widgets: DemoWidget[]; activeWidgetId?: string | null } }
  | { type: 'showOptions'; body: DemoList }
  | { type: 'recordReply'; body: { text: string } & Partial<Omit<DemoList, 'prompt'>> }
  /** Whoever plays the host reports a running action done after `SLOW_ACTION.durationMs`. */
  | { type: 'reportAction'; body: DemoReport };

interface Labelled {
  readonly label: string;
}

/** As much of an outcome as the host looks at. */
export interface SeenOutcome {
  readonly kind: string;
  readonly reason?: string;
  readonly actionId?: string;
  readonly option?: Labelled;
  readonly options?: readonly Labelled[];
  readonly about?: Labelled;
  readonly mentions?: readonly Labelled[];
  readonly candidates?: readonly Labelled[];
  readonly rest?: string;
  readonly action?: { readonly target: { readonly id: string } };
}

/** As much of the session's state, after the turn, as the host looks at. */
export interface SeenState {
  readonly openWidgets: readonly { readonly id: string }[];
  readonly locale?: string;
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
  if (outcome.kind === 'pass') return [answer(text, outcome, state)];
  const { rest } = outcome;
  return [...act(outcome, state), ...(rest === undefined ? [] : [takeUp(rest, state)])];
}

const reply = (text: string): HostStep => ({ type: 'recordReply', body: { text } });

function listed(options: readonly Labelled[], type: Intl.ListFormatType): string {
  return new Intl.ListFormat('en', { type }).format(options.map(({ label }) => label));
}

function act({ kind, actionId, action, option, options }: SeenOutcome, state: SeenState): HostStep[] {
  if (actionId === undefined) return [];
  if (kind === 'stop') return [{ type: 'reportAction', body: { actionId, status: 'cancelled' } }];
  if (action) return run(action.target.id, actionId, state);
  const picked = option?.label ?? listed(options ?? [], 'conjunction');
  return [reply(sampleFor(state.locale).picked + picked)];
}

function run(targetId: string, actionId: string, { openWidgets }: SeenState): HostStep[] {
  const { capability, target } = SLOW_ACTION;
  if (targetId === target.id)
    return [{ type: 'reportAction', body: { actionId, status: 'running', capability, target } }];
  const openIds = openWidgets.map(({ id }) => id);
  const hasClosedWidget = WIDGETS.some(({ id }) => id === targetId) && !openIds.includes(targetId);
  return hasClosedWidget ? [showWidgets([...openIds, targetId])] : [];
}

function answer(text: string, outcome: SeenOutcome, state: SeenState): HostStep {
  const { reason, about, mentions = [], candidates = [] } = outcome;
  const sample = sampleFor(state.locale);
  if (sample !== sampleFor('en')) return reply(sample.passed);

  const named = about ? [about] : mentions;
  if (candidates.length > 0) return reply(`Do you mean ${listed(candidates, 'disjunction')}?`);
  if (named.length > 0)
    return reply(`My own agent would take that up, knowing that you mean ${listed(named, 'conjunction')}.`);
  if (reason === 'answer') return reply('Thanks, noted.');
  if (reason === 'new_topic' || reason === 'unsure') return takeUp(text, state);
  return reply('Then I would look further. What are you after?');
}

/** Stands in for the host's own agent and search. */
function takeUp(request: string, { locale }: SeenState): HostStep {
  const words = request.toLowerCase().split(/\W+/);
  const isAskedFor = (word: string): boolean => words.includes(word) || words.includes(`${word}s`);
  const isFound = ({ label }: DemoOption): boolean => label.toLowerCase().split(' ').some(isAskedFor);

  if (isAskedFor('flight')) return { type: 'showOptions', body: FLIGHTS };
  if (isAskedFor('extra')) return { type: 'showOptions', body: EXTRAS };
  if (isAskedFor('hotel')) return { type: 'recordReply', body: HOTELS };
  const options = DOCUMENTS.filter(isFound);
  return options.length > 0
    ? { type: 'showOptions', body: { prompt: 'My search found these:', options } }
    : reply(sampleFor(locale).passed);
}
