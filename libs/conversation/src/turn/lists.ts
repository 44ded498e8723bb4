import type { CompetingList, GroundingSet, Option } from '@whichone/contract';
import type { Listing } from '@whichone/language';
import { pillsOfQuestion } from '../question.js';
import type { ChatList, OpenWidget } from '../state.js';
import type { Situation } from './situation.js';

const MAX_CAPABILITIES_IN_SET = 5;

/** Of a prompt, enough to hold the list's noun. */
const MAX_PROMPT_LENGTH = 500;

/** The chat list, an earlier one or a widget, as something to choose from. */
export interface List
  extends CompetingList, Listing, Partial<Pick<ChatList, 'origin' | 'capability' | 'shownIn' | 'ordinal'>> {
  readonly options: readonly Option[];
  readonly multiple?: boolean | undefined;
  /** Other options have replaced it. */
  readonly isEarlier?: true;
}

export const isWidget = ({ status }: List): boolean => status === 'widget' || status === 'focused_widget';

export function optionsAt({ options }: List, indices: readonly number[]): Option[] {
  return indices.map((index) => options[index]).filter((option) => option !== undefined);
}

export function chatListOf({ chatList, state }: Situation): List | undefined {
  if (!chatList) return undefined;
  const list = listOf(chatList, chatList.status, state.earlier.length > 0);
  return state.floor && chatList.status !== 'active' ? { behindFloor: true, ...list } : list;
}

/** Newest first. */
export function earlierLists({ state }: Situation): List[] {
  return state.earlier.map((list) => ({ ...listOf(list, 'closed', true), isEarlier: true }));
}

function listOf(held: ChatList, status: List['status'], hasRivals: boolean): List {
  const {
    listId,
    options,
    verbs,
    noun,
    multiple,
    origin,
    capability,
    shownIn,
    ordinal,
    isUnordered,
    prompt,
    ledBy,
    firstNumber,
  } = held;
  const context = [prompt?.slice(0, MAX_PROMPT_LENGTH), ledBy].filter((text) => text !== undefined);
  const numbers = firstNumber === undefined ? undefined : options.map((_, index) => firstNumber + index);
  return {
    listId,
    status,
    options,
    verbs,
    noun,
    multiple,
    origin,
    capability,
    shownIn,
    ordinal,
    isUnordered,
    hasRivals,
    context,
    numbers,
  };
}

export function activeListOf(situation: Situation): List | undefined {
  return situation.chatList?.status === 'active' ? chatListOf(situation) : undefined;
}

export function widgetListOf({ state }: Situation, widget: OpenWidget): List {
  const { id, label, options, verbs, noun, multiple, changed, focused = 0 } = widget;
  const isBehind = state.floor && Math.max(changed, focused) < state.floor.began;
  const status = id === state.activeWidgetId ? 'focused_widget' : 'widget';
  return {
    listId: id,
    status,
    options,
    verbs,
    noun,
    multiple,
    context: [label],
    ...(isBehind && { behindFloor: true }),
  };
}

/** With `shownIn`, it is an earlier list. */
export function findList(situation: Situation, listId: string, shownIn?: number): List | undefined {
  if (shownIn !== undefined) return earlierLists(situation).find((list) => list.shownIn === shownIn);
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

/** The same, as one row. */
export function listsInOrder(situation: Situation): readonly List[] {
  const [first = [], ...others] = rankedLists(situation);
  return others.length > 0 ? [first, ...others].flat() : first;
}

export function competingLists(situation: Situation): readonly CompetingList[] {
  return listsInOrder(situation).map(({ listId, status, behindFloor }) =>
    behindFloor ? { listId, status, behindFloor } : { listId, status },
  );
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

/** The user was typing at a chat list or a question that has since been replaced. A widget is not in the chat. */
export function isStale(situation: Situation, listId: string): boolean {
  return hasSeenAnother(situation) && !situation.state.widgets.some(({ id }) => id === listId);
}

export function hasSeenAnother({ seenListId, state }: Situation): boolean {
  const current = [
    undefined,
    state.list?.listId,
    pillsOfQuestion(state.question)?.listId,
    ...state.widgets.map(({ id }) => id),
  ];
  return !current.includes(seenListId);
}
