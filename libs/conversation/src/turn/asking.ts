import type { Action, AskReason, ConversationEvent, Question } from '@whichone/contract';
import { questionListId } from '../ids.js';
import { lifespan } from '../list-status.js';
import { nameOptions, phrase, type Blanks } from '../wording.js';
import { precededBy, type Verdict } from './decision.js';
import { isWidget, type List } from './lists.js';
import { leaveToHost, pass, pauseActiveList } from './passing.js';
import { currentTurn, type Heard, type Situation } from './situation.js';

const MAX_MISSES_IN_A_ROW = 2;

export function ask({ settings }: Situation, reason: AskReason, blanks?: Blanks): Verdict {
  return {
    rule: `ask.${reason}`,
    outcome: { kind: 'ask', reason },
    reply: phrase(settings.wording, reason, blanks),
    events: [],
  };
}

/** For questions that only make sense if the message was meant for us. */
export function askUnlessHostHasFloor(situation: Situation, reason: AskReason, blanks?: Blanks): Verdict {
  return situation.state.floor ? leaveToHost(situation) : ask(situation, reason, blanks);
}

/** Asks, and holds the question open for the next message. */
export function openQuestion(situation: Situation, question: Question, blanks?: Blanks): Verdict {
  return precededBy([{ type: 'QuestionAsked', data: question }], ask(situation, question.reason, blanks));
}

/** Asks for another try at `list`, or at its options with these `indices`. */
export function askAbout(
  situation: Situation,
  list: List,
  reason: AskReason,
  indices?: readonly number[],
): Verdict {
  const blanks = { options: nameOptions(list.options, indices), count: String(list.options.length) };
  return precededBy(keepForTheAnswer(situation, list), ask(situation, reason, blanks));
}

/** As `askAbout`, but gives up on the active list before the user is trapped in it. */
export function miss(
  situation: Situation,
  list: List,
  reason: 'which_option' | 'repair',
  indices?: readonly number[],
): Verdict {
  if (list.status === 'active' && (situation.chatList?.misses ?? 0) >= MAX_MISSES_IN_A_ROW) {
    return precededBy(pauseActiveList(situation, 'unresolved'), pass('pass.unresolved', 'unresolved'));
  }
  const verdict = askAbout(situation, list, reason, indices);
  return isWidget(list) ? verdict : { miss: true, ...verdict };
}

export function askWhichList(heard: Heard, lists: readonly List[]): Verdict {
  const listIds = lists.map(({ listId }) => listId);
  const options = heard.state.widgets
    .filter(({ id }) => listIds.includes(id))
    .map(({ id, label }) => ({ id, label }));
  const pills = { listId: questionListId(currentTurn(heard)), options };
  return precededBy(
    [{ type: 'MultiListAmbiguityPromptShown', data: { listIds } }],
    openQuestion(
      heard,
      { reason: 'which_list', pills, text: heard.text.trim() },
      { options: nameOptions(options) },
    ),
  );
}

export function askWhichReferent(situation: Situation, actions: readonly Action[]): Verdict {
  return openQuestion(
    situation,
    { reason: 'which_referent', listId: questionListId(currentTurn(situation)), actions },
    { options: nameOptions(actions.map(({ target }) => target)) },
  );
}

/** It would be absurd to ask about a list and let it lapse in the same breath. */
function keepForTheAnswer({ chatList, settings }: Situation, { listId, status }: List): ConversationEvent[] {
  const lapsesNow =
    status === 'soft_active' && chatList && chatList.age + 1 >= lifespan(chatList, settings.policy);
  return lapsesNow ? [{ type: 'ListResumed', data: { listId, reason: 'clarifier' } }] : [];
}
