import type { Click, ConversationEvent } from '@whichone/contract';
import { InvalidCommand } from '../commands.js';
import { pillsOfQuestion } from '../question.js';
import { pickPill } from '../rules/answer.js';
import { executeForCertain, selectForCertain } from '../turn/acting.js';
import { ask } from '../turn/asking.js';
import type { Decision } from '../turn/decision.js';
import { chatListOf, earlierLists, findList, isWidget, type List } from '../turn/lists.js';
import { recordTurn } from '../turn/record.js';
import type { Situation } from '../turn/situation.js';
import { withoutNeedlessQuestion } from '../turn/unsure.js';

export function click(situation: Situation, data: Click): ConversationEvent[] {
  const ruled = clickOnQuestion(situation, data) ?? clickOnList(situation, data);
  const decision = 'call' in ruled ? ruled : withoutNeedlessQuestion(situation, ruled);
  return recordTurn(situation, { type: 'OptionClicked', data }, decision);
}

function clickOnQuestion(situation: Situation, { listId, optionId }: Click): Decision | undefined {
  const { question } = situation.state;
  const pills = pillsOfQuestion(question);
  if (
    !question ||
    pills?.listId !== listId ||
    question.reason === 'confirm_stop' ||
    question.reason === 'confirm_selection'
  )
    return undefined;

  const index = pills.options.findIndex(({ id }) => id === optionId);
  let decision: Decision | undefined;
  if (question.reason === 'which_list') decision = pickPill(situation, question, index);
  else if (question.reason === 'which_referent') {
    const action = question.actions[index];
    decision = action && executeForCertain(situation, 'execute.again', action);
  } else {
    const list = findList(situation, question.listId, question.shownIn);
    decision = list && index >= 0 ? selectClicked(situation, list, optionId, question.verb) : undefined;
  }
  if (!decision) throw noSuchOption();
  return { ...decision, questionEnd: 'answered' };
}

function clickOnList(situation: Situation, { listId, optionId }: Click): Decision {
  const held = findList(situation, listId);
  const earlier = situation.settings.policy.earlierLists
    ? earlierLists(situation).filter((list) => list.listId === listId)
    : [];
  for (const list of [held ?? listOfQuestion(situation, listId) ?? [], earlier].flat()) {
    const selection = selectClicked(situation, list, optionId);
    if (selection) return selection;
  }
  // A widget's items change in place, so a click can cross with an update.
  if (!held || isWidget(held)) return ask(situation, 'stale_list');
  throw noSuchOption();
}

/** Our questions offer the chat list's options under ids of their own, and those pills work as long as it is held. */
function listOfQuestion(situation: Situation, listId: string): List | undefined {
  const { list } = situation.state;
  return list?.offeredBy?.includes(listId) ? chatListOf(situation) : undefined;
}

function selectClicked(
  situation: Situation,
  list: List,
  optionId: string,
  verb?: string,
): Decision | undefined {
  const options = list.options.filter(({ id }) => id === optionId);
  return options.length > 0 ? selectForCertain(situation, { list, options, via: 'click', verb }) : undefined;
}

function noSuchOption(): InvalidCommand {
  return new InvalidCommand('optionId', 'is not the id of an option of that list');
}
