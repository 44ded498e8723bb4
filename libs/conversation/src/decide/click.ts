import type { Click, ConversationEvent } from '@whichone/contract';
import { InvalidCommand } from '../commands.js';
import { pillsOfQuestion } from '../question.js';
import { pickPill } from '../rules/answer.js';
import { executeForCertain, selectForCertain } from '../turn/acting.js';
import { ask } from '../turn/asking.js';
import type { Decision } from '../turn/decision.js';
import { findList, isWidget } from '../turn/lists.js';
import { recordTurn } from '../turn/record.js';
import type { Situation } from '../turn/situation.js';

export function click(situation: Situation, data: Click): ConversationEvent[] {
  const decision = clickOnQuestion(situation, data) ?? clickOnList(situation, data);
  return recordTurn(situation, { type: 'OptionClicked', data }, decision);
}

function clickOnQuestion(situation: Situation, { listId, optionId }: Click): Decision | undefined {
  const { question } = situation.state;
  const pills = pillsOfQuestion(question);
  if (pills?.listId !== listId) return undefined;

  const index = pills.options.findIndex(({ id }) => id === optionId);
  const action = question?.reason === 'which_referent' ? question.actions[index] : undefined;
  const decision = action
    ? executeForCertain(situation, 'execute.again', action)
    : question?.reason === 'which_list' && pickPill(situation, question, index);
  if (!decision) throw noSuchOption();
  return { ...decision, questionEnd: 'answered' };
}

function clickOnList(situation: Situation, { listId, optionId }: Click): Decision {
  const list = findList(situation, listId);
  const option = list?.options.find(({ id }) => id === optionId);
  if (list && option) return selectForCertain(situation, { list, option, via: 'click' });
  // A widget's items change in place, so a click can cross with an update.
  if (!list || isWidget(list)) return ask(situation, 'stale_list');
  throw noSuchOption();
}

function noSuchOption(): InvalidCommand {
  return new InvalidCommand('optionId', 'is not the id of an option of that list');
}
