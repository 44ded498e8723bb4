import type { CompetingList, GroundingSet, Option } from '@whichone/contract';
import { pillsOfQuestion } from '../question.js';
import type { OpenWidget } from '../state.js';
import type { Situation } from './situation.js';

const MAX_CAPABILITIES_IN_SET = 5;

/** The chat list or a widget, as something to choose from. */
export interface List extends CompetingList {
  readonly options: readonly Option[];
}

export const isWidget = ({ status }: List): boolean => status === 'widget' || status === 'focused_widget';

export function chatListOf({ chatList, state }: Situation): List | undefined {
  if (!chatList) return undefined;
  const { listId, status, options } = chatList;
  const isBehind = state.floor && status !== 'active';
  return isBehind ? { listId, status, options, behindFloor: true } : { listId, status, options };
}

export function activeListOf(situation: Situation): List | undefined {
  return situation.chatList?.status === 'active' ? chatListOf(situation) : undefined;
}

export function widgetListOf({ state }: Situation, widget: OpenWidget): List {
  const isBehind = state.floor && Math.max(widget.changed, widget.focused ?? 0) < state.floor.began;
  return {
    listId: widget.id,
    status: widget.id === state.activeWidgetId ? 'focused_widget' : 'widget',
    options: widget.options,
    ...(isBehind && { behindFloor: true }),
  };
}

export function findList(situation: Situation, listId: string): List | undefined {
  if (situation.chatList?.listId === listId) return chatListOf(situation);
  const widget = situation.state.widgets.find(({ id }) => id === listId);
  return widget && widgetListOf(situation, widget);
}

/** The lists that a message may mean, best claim first. The lists of one rank have an equal claim. */
export function rankedLists(situation: Situation): readonly (readonly List[])[] {
  const { state } = situation;
  const chat = chatListOf(situation);
  // Most sessions have no screen, and every turn asks for the ranks.
  if (state.widgets.length === 0) return chat && chat.status !== 'lapsed' ? [[chat]] : [];
  const chatIf = (...statuses: List['status'][]): List[] =>
    chat && statuses.includes(chat.status) ? [chat] : [];

  const widgets = state.widgets.filter(({ options }) => options.length > 0);
  const focused = widgets.filter(({ id }) => id === state.activeWidgetId);
  const others = widgets.filter(({ id }) => id !== state.activeWidgetId);
  const asLists = (some: OpenWidget[]): List[] => some.map((widget) => widgetListOf(situation, widget));

  const selectedAt = state.list?.phaseBegan.revision ?? -1;
  const widgetsLead =
    others.length > 1 ||
    others.some(({ appeared, chosenFrom = 0 }) => Math.max(appeared, chosenFrom) > selectedAt);
  const contenders = [asLists(others), chatIf('soft_active')];

  return [
    chatIf('active'),
    asLists(focused),
    ...(widgetsLead ? contenders : contenders.reverse()),
    chatIf('paused', 'closed'),
  ].filter((rank) => rank.length > 0);
}

export function competingLists(situation: Situation): readonly CompetingList[] {
  const competing: CompetingList[] = [];
  for (const rank of rankedLists(situation)) {
    for (const { listId, status, behindFloor } of rank)
      competing.push(behindFloor ? { listId, status, behindFloor } : { listId, status });
  }
  return competing;
}

export function groundingSets({ chatList, state, settings }: Situation): readonly GroundingSet[] {
  const sizeIf = (...statuses: string[]): number =>
    chatList && statuses.includes(chatList.status) ? chatList.options.length : 0;
  const sets: GroundingSet[] = [
    { type: 'active_options', size: sizeIf('active', 'soft_active') },
    { type: 'paused_options', size: sizeIf('paused') },
    ...state.widgets.map(({ options }) => ({ type: 'widget_options' as const, size: options.length })),
    { type: 'recent_referents', size: state.referents.length },
    { type: 'capabilities', size: Math.min(settings.capabilities.length, MAX_CAPABILITIES_IN_SET) },
  ];
  return sets.filter(({ size }) => size > 0);
}

/** The user was typing at a list that has since been replaced. */
export function isStale({ seenListId, state }: Situation, listId: string): boolean {
  if (seenListId === undefined || state.widgets.some(({ id }) => id === listId)) return false;
  return seenListId !== state.list?.listId && seenListId !== pillsOfQuestion(state.question)?.listId;
}
