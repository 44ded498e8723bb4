import type { Option, Question } from '@whichone/contract';
import { readMessage, type Message } from '@whichone/language';
import { verbsOf } from '../capabilities.js';
import { pillsOfQuestion } from '../question.js';
import { execute, executeForCertain, selectForCertain, showAgain } from '../turn/acting.js';
import { ask, miss } from '../turn/asking.js';
import { precededBy, type Decision, type Rule, type Verdict } from '../turn/decision.js';
import { activeListOf, findList, isStale } from '../turn/lists.js';
import { referOrAsk } from '../turn/referring.js';
import type { Heard, Situation } from '../turn/situation.js';
import { actOn, focusOn } from './choice.js';
import { stopList } from './stop.js';

type Confirmation = Extract<Question, { reason: 'confirm_selection' }>;
type PillQuestion = Extract<Question, { reason: 'which_list' | 'which_referent' }>;

export const answerToOurQuestion: Rule = (heard) => {
  const { question } = heard.state;
  if (!question) return undefined;
  const decision = answer(heard, question);
  return decision && { questionEnd: 'answered', ...decision };
};

function answer(heard: Heard, question: Question): Decision | undefined {
  if (question.reason === 'confirm_stop') return answerConfirmStop(heard);
  if (heard.message.repair) return decline(heard);
  return question.reason === 'confirm_selection'
    ? answerConfirmSelection(heard, question)
    : answerWithPill(heard, question);
}

function answerConfirmStop(heard: Heard): Verdict | undefined {
  const { message } = heard;
  const list = activeListOf(heard);
  // "Yes, keep choosing" opens with a yes, but picks the second half of the question.
  if (list && (message.keepsChoosing || message.repair === 'no')) {
    return { ...showAgain(heard, 'show.keep_choosing', list), questionEnd: 'declined' };
  }
  return message.isYes ? { ...stopList(heard), questionEnd: 'answered' } : undefined;
}

/** "Did you mean Coffee?" "no" */
function decline(heard: Heard): Verdict {
  const list = activeListOf(heard);
  const verdict = list ? miss(heard, list, 'repair') : ask(heard, 'what_instead');
  return { ...verdict, corrects: heard.state.turn, questionEnd: 'declined' };
}

function answerConfirmSelection(heard: Heard, question: Confirmation): Verdict | undefined {
  if ('action' in question) {
    const { action } = question;
    const isAgreed = agrees(heard.message, [action.target], action.target);
    return isAgreed ? executeForCertain(heard, 'execute.confirmation', action) : undefined;
  }

  const list = findList(heard, question.listId);
  const option = list?.options.find(({ id }) => id === question.optionId);
  if (!list || !option || !agrees(heard.message, list.options, option)) return undefined;
  if (isStale(heard, list.listId)) return ask(heard, 'stale_list');
  return selectForCertain(heard, { list, option, via: 'confirmation', verb: question.verb });
}

/** "Yes" and "yes, delete all" agree. "Yes, the first one" does only if that is the option that we asked about. */
function agrees(message: Message, options: readonly Option[], asked: Option): boolean {
  // A bare "yes" answers us, even where another option is called Yes.
  if (message.isYes && message.opensWithYes && message.equalsLabels(options).length > 0) return true;
  const choice = message.choose(options);
  if (!choice) return message.isYes;
  return choice.kind === 'pick' && options[choice.index] === asked && (message.opensWithYes || message.isYes);
}

function answerWithPill(heard: Heard, question: PillQuestion): Decision | undefined {
  const pills = pillsOfQuestion(question);
  if (!pills) return undefined;
  const named = question.reason === 'which_list' ? heard.message.namesList(pills.options) : undefined;
  // "The last one in Recent" has a position of its own, so it is a new selection.
  if (named?.rest) return undefined;

  const choice = heard.message.choose(pills.options);
  const isNamedOnce = named && named.list !== 'chat' && named.list.length === 1;
  const index = isNamedOnce ? named.list[0] : choice?.kind === 'pick' ? choice.index : undefined;
  if (index === undefined) return undefined;
  return isStale(heard, pills.listId) ? ask(heard, 'stale_list') : pickPill(heard, question, index);
}

/** Finishes the message that raised the question. Nothing if there is no such pill. */
export function pickPill(situation: Situation, question: PillQuestion, index: number): Decision | undefined {
  if (question.reason === 'which_referent') {
    const action = question.actions[index];
    return action && execute(situation, 'execute.again', action);
  }
  const pill = question.pills.options[index];
  const list = pill && findList(situation, pill.id);
  if (!list) return undefined;
  const earlier = readMessage(question.text, verbsOf(situation.settings.capabilities));
  // "The first one in the links" may have named several widgets.
  const message = earlier.namesList(situation.state.widgets)?.rest ?? earlier;
  const choice = message.choose(list.options);
  return precededBy(
    focusOn(list),
    choice
      ? actOn(situation, list, choice)
      : referOrAsk(situation, list, { verb: message.verb, earlierText: question.text }),
  );
}
