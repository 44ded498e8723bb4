import type { Question } from '@whichone/contract';
import type { Agreement } from '@whichone/language';
import { pillsOfQuestion } from '../question.js';
import {
  confirm,
  confirmAction,
  execute,
  executeForCertain,
  selectForCertain,
  showAgain,
} from '../turn/acting.js';
import { ask, miss } from '../turn/asking.js';
import { precededBy, type Decision, type Rule, type Ruling } from '../turn/decision.js';
import { activeListOf, findList, hasSeenAnother, isStale, type List } from '../turn/lists.js';
import { read } from '../turn/reading.js';
import { referOrAsk } from '../turn/referring.js';
import type { Heard, Situation } from '../turn/situation.js';
import { actOn, focusOn, isForTheHost } from './choice.js';
import { stopList } from './stop.js';

type Asking<Reason extends Question['reason']> = Extract<Question, { reason: Reason }>;

const MINUTE_MS = 60_000;

/** It comes before the stop: at Cancel the order, "yes, cancel it" is a yes. */
export const confirmation: Rule = (heard) => {
  const { question } = heard.state;
  const ruling = question?.reason === 'confirm_selection' ? answerConfirmation(heard, question) : undefined;
  return ruling && { questionEnd: 'answered', ...ruling };
};

export const answerToOurQuestion: Rule = (heard) => {
  const { question } = heard.state;
  const decision = question ? answer(heard, question) : undefined;
  return decision && { questionEnd: 'answered', ...decision };
};

function answer(heard: Heard, question: Question): Decision | undefined {
  if (question.reason === 'confirm_stop') return answerConfirmStop(heard);
  if (heard.message.repair) return decline(heard);
  if (question.reason === 'confirm_selection') return undefined;
  const decision =
    question.reason === 'which_option' ? answerAmong(heard, question) : answerWithPill(heard, question);
  return decision ?? waitForTheAnswer(heard, question);
}

function answerConfirmStop(heard: Heard): Ruling | undefined {
  const { message } = heard;
  const list = activeListOf(heard);
  // "Yes, keep choosing" opens with a yes, but picks the second half of the question.
  if (list && (message.keepsChoosing || message.repair === 'no')) {
    return { ...showAgain(heard, 'show.keep_choosing', list), questionEnd: 'declined' };
  }
  if (!message.yes) return undefined;
  return hasSeenAnother(heard)
    ? ask(heard, 'stale_list')
    : { ...stopList(heard, message.yes.rest), questionEnd: 'answered' };
}

/** "Did you mean Coffee?" "no" */
function decline(heard: Heard): Ruling {
  const list = activeListOf(heard);
  const ruling = list ? miss(heard, list, 'repair') : ask(heard, 'what_instead');
  return { ...ruling, corrects: heard.state.turn, questionEnd: 'declined' };
}

function answerConfirmation(heard: Heard, question: Asking<'confirm_selection'>): Ruling | undefined {
  const { message, state, settings, context } = heard;
  const waited = Date.parse(context.at) - Date.parse(state.questionAskedAt ?? context.at);
  const isTooOld = waited > (settings.policy.confirmMinutes ?? Infinity) * MINUTE_MS;
  const restOf = ({ rest }: Agreement): string | undefined =>
    [question.rest, rest].filter(Boolean).join('\n') || undefined;

  if ('action' in question) {
    const { action } = question;
    const agreement = message.yes ?? message.agreesTo({ options: [action.target] }, [0]);
    if (!agreement) return undefined;
    if (hasSeenAnother(heard)) return ask(heard, 'stale_list');
    return isTooOld
      ? {
          ...confirmAction(heard, action, restOf(agreement)),
          isDemanded: action.target.confirm,
          questionEnd: 'outdated',
        }
      : executeForCertain(heard, 'execute.confirmation', action, restOf(agreement));
  }

  const { listId, shownIn, optionId, otherOptionIds = [], verb } = question;
  const list = findList(heard, listId, shownIn);
  if (!list) return undefined;
  const options = list.options.filter(({ id }) => id === optionId || otherOptionIds.includes(id));
  const indices = options.map((option) => list.options.indexOf(option));
  const agreement = message.agreesTo(
    { ...list, verbs: [...(list.verbs ?? []), ...(verb ? [verb] : [])] },
    indices,
  );
  if (!agreement || options.length === 0) return undefined;
  if (hasSeenAnother(heard)) return ask(heard, 'stale_list');
  const pick = { list, options, verb, rest: restOf(agreement) };
  return isTooOld
    ? {
        ...confirm(heard, pick),
        isDemanded: options.some((option) => option.confirm),
        questionEnd: 'outdated',
      }
    : selectForCertain(heard, { ...pick, via: 'confirmation' });
}

/** A position counts among the pills. A name that none of them has is a new selection. */
function answerAmong(
  heard: Heard,
  { listId, shownIn, pills, verb }: Asking<'which_option'>,
): Ruling | undefined {
  const { message } = heard;
  const list = findList(heard, listId, shownIn);
  if (!list || message.namesList(heard.state.widgets)) return undefined;
  const indices = pills.options.map(({ id }) => list.options.findIndex((option) => option.id === id));
  const numbers = list.numbers && indices.map((index) => list.numbers?.[index] ?? 0);
  const offered: List = { ...list, options: pills.options, numbers, isUnordered: false };

  const choice = message.choose(offered);
  const overall = message.choose(list);
  const namesAnother =
    overall?.via === 'label' &&
    overall.indices.some((index) => !indices.includes(index)) &&
    (overall.isWhole || choice?.kind !== 'pick');
  if (!choice || choice.kind === 'no_match' || namesAnother) return undefined;
  if (choice.kind === 'out_of_range') {
    return keepingOpen(heard, ask(heard, 'out_of_range', { count: String(indices.length) }));
  }
  if (choice.kind === 'several' && choice.indices.length === indices.length)
    return keepingOpen(heard, miss(heard, offered, 'which_option'));
  const inTheList = { ...choice, indices: choice.indices.flatMap((index) => indices[index] ?? []) };
  const withVerb = inTheList.kind === 'pick' ? { ...inTheList, verb: inTheList.verb ?? verb } : inTheList;
  const ruling = actOn(heard, { ...list, isUnordered: false }, withVerb, verb);
  return isForTheHost(choice) && ruling.outcome.kind === 'pass' && ruling.outcome.reason === 'question'
    ? keepingOpen(heard, ruling)
    : ruling;
}

function answerWithPill(
  heard: Heard,
  question: Asking<'which_list' | 'which_referent'>,
): Decision | undefined {
  const pills = pillsOfQuestion(question);
  if (!pills) return undefined;
  const named = question.reason === 'which_list' ? heard.message.namesList(pills.options) : undefined;
  // "The last one in Recent" has a position of its own, so it is a new selection.
  if (named?.rest) return undefined;

  const choice = heard.message.choose(pills);
  const isPlainPick = choice?.kind === 'pick' && choice.rest === undefined;
  const [index, another] =
    named?.list.kind === 'widget' ? named.list.indices : isPlainPick ? choice.indices : [];
  if (index === undefined || another !== undefined) return undefined;
  return isStale(heard, pills.listId) ? ask(heard, 'stale_list') : pickPill(heard, question, index);
}

/** "Hmm", or a word that means nothing to us, is no reason to take the pills away. */
function waitForTheAnswer(heard: Heard, question: Question): Ruling | undefined {
  const { message, state } = heard;
  if (message.isHesitation) return keepingOpen(heard, ask(heard, 'hesitation'));
  const isSlip =
    message.isNoise ||
    (question.reason === 'which_list' &&
      message.isStrayWord &&
      state.widgets.every((widget) => !message.choose(widget)) &&
      !message.requests(heard.settings.catalog));
  return isSlip && state.lastClarifier !== ask(heard, 'noise').reply
    ? keepingOpen(heard, ask(heard, 'noise'))
    : undefined;
}

function keepingOpen({ state }: Situation, ruling: Ruling): Ruling {
  const isGivenUp = ruling.outcome.kind === 'pass' && ruling.outcome.reason === 'unresolved';
  return {
    candidates: pillsOfQuestion(state.question)?.options,
    ...ruling,
    questionEnd: isGivenUp ? 'unanswered' : 'none',
  };
}

/** Finishes the message that raised the question. Nothing if there is no such pill. */
export function pickPill(
  situation: Situation,
  question: Asking<'which_list' | 'which_referent'>,
  index: number,
): Decision | undefined {
  if (question.reason === 'which_referent') {
    const action = question.actions[index];
    return action && execute(situation, 'execute.again', action);
  }
  const pill = question.pills.options[index];
  const list = pill && findList(situation, pill.id);
  if (!list) return undefined;
  const { context, settings, state } = situation;
  const earlier = read(
    situation,
    question.text,
    context.languages.readerFor(question.locale ?? settings.locale),
  );
  // "The first one in the links" may have named several widgets.
  const message = earlier.namesList(state.widgets)?.rest ?? earlier;
  const choice = message.choose(list);
  return precededBy(
    focusOn(list),
    choice
      ? actOn(situation, list, choice, message.verb)
      : referOrAsk(situation, list, message, question.text),
  );
}
