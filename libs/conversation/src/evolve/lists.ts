import type { EventData, Question } from '@whichone/contract';
import { pillsOfQuestion } from '../question.js';
import type { ChatList, Moment, Phase, State } from '../state.js';

const MAX_EARLIER_LISTS = 3;

const MAX_OFFERS = 5;
const MAX_LEAD_LENGTH = 200;

/** Of a message that may lead to a list, enough to hold its noun. A slice alone would keep the whole text in memory. */
export const startOf = (text: string): string =>
  text.length > MAX_LEAD_LENGTH ? Array.from(text.slice(0, MAX_LEAD_LENGTH)).join('') : text;

export function afterShown(state: State, shown: EventData['OptionsShown'], now: Moment): Partial<State> {
  const isSame = ({ options }: ChatList): boolean =>
    options.length === shown.options.length &&
    options.every(({ id, label }) =>
      shown.options.some((option) => option.id === id && option.label === label),
    );
  const { ledBy = state.lastMessage?.text, ordinal = state.listsShown + 1 } =
    state.earlier.find(isSame) ?? {};
  return {
    list: {
      shownAt: now.at,
      shownIn: now.revision,
      ordinal,
      ledBy,
      phase: { name: 'active' },
      phaseBegan: now,
      misses: 0,
      ...shown,
    },
    earlier: state.earlier.filter((list) => !isSame(list)).slice(0, MAX_EARLIER_LISTS),
    listsShown: Math.max(state.listsShown, ordinal),
  };
}

/** `afterShown`, which follows, cuts the earlier lists back to their number. */
export function afterDropped({ list, earlier }: State, { reason }: EventData['ListDropped']): Partial<State> {
  return { list: null, earlier: list && reason === 'replaced' ? [list, ...earlier] : earlier };
}

export function afterOrderLost({ list, earlier }: State, { listId }: EventData['OrderLost']): Partial<State> {
  const mark = (each: ChatList): ChatList => (each.listId === listId ? { ...each, isUnordered: true } : each);
  return { list: list && mark(list), earlier: earlier.map(mark) };
}

export function afterResumed(
  { list }: State,
  { reason }: EventData['ListResumed'],
  now: Moment,
): Partial<State> {
  if (!list || reason !== 'return_cue') return enter(list, { name: 'active' }, now);
  // Its pills are shown again, and the user counts those.
  const { isUnordered, ...shown } = list;
  return enter(shown, { name: 'active' }, now);
}

export function afterQuestion({ list }: State, question: Question): Partial<State> {
  const isOfTheList =
    question.reason === 'which_option'
      ? question.listId === list?.listId && question.shownIn === undefined
      : 'pillsId' in question;
  const pillsId = isOfTheList ? pillsOfQuestion(question)?.listId : undefined;
  return list && pillsId !== undefined
    ? { list: { ...list, offeredBy: [pillsId, ...(list.offeredBy ?? [])].slice(0, MAX_OFFERS) } }
    : {};
}

export function enter(list: ChatList | null, phase: Phase, now: Moment): Partial<State> {
  return { list: list && { ...list, phase, phaseBegan: now } };
}

export function withMisses(list: ChatList, misses: number): ChatList {
  return misses === list.misses ? list : { ...list, misses };
}
