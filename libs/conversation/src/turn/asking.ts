import type { Action, AskReason, ConversationEvent, Question } from '@whichone/contract';
import { questionListId } from '../ids.js';
import { lifespan } from '../list-status.js';
import { nameOptions, phrase, type Blanks } from '../wording.js';
import { precededBy, type Ruling } from './decision.js';
import { isWidget, optionsAt, type List } from './lists.js';
import { leaveToHost, pass, pauseActiveList } from './passing.js';
import { currentTurn, type Heard, type Situation } from './situation.js';

const MAX_MISSES_IN_A_ROW = 2;

export function ask(situation: Situation, reason: AskReason, blanks?: Blanks): Ruling {
  return {
    rule: `ask.${reason}`,
    outcome: { kind: 'ask', reason },
    reply: phrase(situation, reason, blanks),
    events: [],
  };
}

/** For questions that only make sense if the message was meant for us. */
export function askUnlessHostHasFloor(situation: Situation, reason: AskReason, blanks?: Blanks): Ruling {
  return situation.state.floor ? leaveToHost(situation) : ask(situation, reason, blanks);
}

/** Asks, and holds the question open for the next message. */
export function openQuestion(situation: Situation, question: Question, blanks?: Blanks): Ruling {
  return precededBy([{ type: 'QuestionAsked', data: question }], ask(situation, question.reason, blanks));
}

/** Each question has an id of its own, so that a late answer can be told from one to the next question. */
export const pillsIdOf = (situation: Situation): string => questionListId(currentTurn(situation));

/** Asks for another try at `list`, or at its options with these `indices`. */
export function askAbout(
  situation: Situation,
  list: List,
  reason: AskReason,
  indices?: readonly number[],
): Ruling {
  const blanks = {
    options: nameOptions(situation, list.options, indices),
    count: String(list.options.length),
  };
  const candidates = indices ? optionsAt(list, indices) : list.options;
  return { candidates, ...precededBy(keepForTheAnswer(situation, list), ask(situation, reason, blanks)) };
}

/** Asks which of these options is meant, with only them as pills. */
export function askAmong(
  situation: Situation,
  list: List,
  indices: readonly number[],
  verb?: string,
): Ruling {
  const options = optionsAt(list, indices);
  const question = openQuestion(
    situation,
    {
      reason: 'which_option',
      listId: list.listId,
      ...(list.isEarlier && { shownIn: list.shownIn }),
      pills: { listId: pillsIdOf(situation), options },
      ...(verb && { verb }),
    },
    { options: nameOptions(situation, options), count: String(options.length) },
  );
  return asAMiss(situation, list, {
    ...precededBy(keepForTheAnswer(situation, list), question),
    candidates: options,
  });
}

/** As `askAbout`, but gives up on the active list before the user is trapped in it. */
export function miss(
  situation: Situation,
  list: List,
  reason: 'which_option' | 'repair',
  indices?: readonly number[],
): Ruling {
  return asAMiss(situation, list, askAbout(situation, list, reason, indices));
}

function asAMiss(situation: Situation, list: List, question: Ruling): Ruling {
  if (list.status === 'active' && (situation.chatList?.misses ?? 0) >= MAX_MISSES_IN_A_ROW) {
    return precededBy(pauseActiveList(situation, 'unresolved'), pass('pass.unresolved', 'unresolved'));
  }
  return isWidget(list) || list.isEarlier ? question : { miss: true, ...question };
}

export function askWhichList(heard: Heard, lists: readonly List[]): Ruling {
  const listIds = lists.map(({ listId }) => listId);
  const options = heard.state.widgets
    .filter(({ id }) => listIds.includes(id))
    .map(({ id, label }) => ({ id, label }));
  const pills = { listId: pillsIdOf(heard), options };
  const question = {
    reason: 'which_list',
    pills,
    text: heard.text.trim(),
    ...(heard.locale && { locale: heard.locale }),
  } as const;
  const asked = openQuestion(heard, question, { options: nameOptions(heard, options) });
  return {
    ...precededBy([{ type: 'MultiListAmbiguityPromptShown', data: { listIds } }], asked),
    candidates: options,
  };
}

export function askWhichReferent(situation: Situation, actions: readonly Action[]): Ruling {
  const candidates = actions.map(({ target }) => target);
  const question = { reason: 'which_referent', listId: pillsIdOf(situation), actions } as const;
  return {
    ...openQuestion(situation, question, { options: nameOptions(situation, candidates) }),
    candidates,
  };
}

/** It would be absurd to ask about a list and let it lapse in the same breath. */
function keepForTheAnswer({ chatList, settings }: Situation, { listId, status }: List): ConversationEvent[] {
  const lapsesNow =
    status === 'soft_active' && chatList && chatList.age + 1 >= lifespan(chatList, settings.policy);
  return lapsesNow ? [{ type: 'ListResumed', data: { listId, reason: 'clarifier' } }] : [];
}
