import type { Option } from '@whichone/contract';
import type { Choice, Message } from '@whichone/language';
import { select, type Riders } from '../turn/acting.js';
import { askUnlessHostHasFloor, askWhichList, miss } from '../turn/asking.js';
import { precededBy, type Decision, type Rule, type Ruling } from '../turn/decision.js';
import { activeListOf, chatListOf, optionsAt, rankedLists, widgetListOf, type List } from '../turn/lists.js';
import { leaveToHost } from '../turn/passing.js';
import { referOrAsk } from '../turn/referring.js';
import type { Heard, Situation } from '../turn/situation.js';
import { actOn, focusOn, getsPastFloor, isBareAnswer, isForTheHost, whyOutOfReach } from './choice.js';

interface Match {
  readonly list: List;
  readonly choice: Choice;
}

/** A pill that says "Cancel" or "No" can be chosen by typing just that. */
export const exactLabel: Rule = (heard) => {
  const { message, state } = heard;
  const list = state.question && state.question.reason !== 'which_option' ? undefined : activeListOf(heard);
  const indices = list ? message.equalsLabels(list) : [];
  // "No" answers our question, and "2" counts its pills.
  if (!list || indices.length === 0 || (state.question && (indices.length > 1 || isBareAnswer(message))))
    return undefined;
  const verb = state.question?.reason === 'which_option' ? state.question.verb : undefined;
  const ruling = actOn(heard, list, {
    kind: indices.length === 1 ? 'pick' : 'several',
    indices,
    via: 'label',
    isWhole: true,
    verb,
  });
  return { questionEnd: 'answered', ...ruling };
};

/** "first option in Recent", "the second one from chat" */
export const namedList: Rule = (heard) => {
  const { list: name, rest } = heard.message.namesList(heard.state.widgets) ?? {};
  if (!name || !rest || name.kind === 'earlier') return undefined;
  if (name.kind === 'chat') {
    const list = chatListOf(heard);
    if (list) return chooseFrom(heard, list, rest);
    return rest.isPosition ? askUnlessHostHasFloor(heard, 'no_list') : undefined;
  }

  const lists = heard.state.widgets
    .filter(({ options }, index) => name.indices.includes(index) && options.length > 0)
    .map((widget) => widgetListOf(heard, widget))
    .filter((list) => rest.isDescription || rest.choose(list));
  const [list, another] = lists;
  if (another) return askWhichList(heard, lists);
  const decision = list && chooseFrom(heard, list, rest);
  return decision && precededBy(focusOn(list), decision);
};

/** A position, a badge, a label or a fact goes to the list with the best claim to it. */
export const selection: Rule = (heard) => {
  let behindFloor: readonly Match[] = [];
  for (const rank of rankedLists(heard)) {
    const matches = preferWholeLabels(
      rank.map((list) => matchIn(heard, list)).filter((match) => match !== undefined),
    );
    const reachable = matches.filter((match) => isReachable(heard, match));
    const [match, another] = reachable;
    if (another)
      return reachable.every(({ choice }) => isForTheHost(choice))
        ? leaveToHost(heard)
        : askWhichList(
            heard,
            reachable.map(({ list }) => list),
          );
    if (match) return actOn(heard, match.list, match.choice, heard.message.verb);
    if (behindFloor.length === 0) behindFloor = matches;
  }
  if (behindFloor.length > 0) return leaveToHost(heard, likeliestOption(heard, behindFloor));
  return heard.message.isPosition ? askUnlessHostHasFloor(heard, 'no_list') : undefined;
};

/** "yes", "looks great" */
export const approval: Rule = (heard) => {
  const list = activeListOf(heard);
  const agreement = list && heard.message.yes;
  if (!list || !agreement) return undefined;
  // "Okay, thanks" is for what the host has said since.
  return heard.state.floor ? leaveToHost(heard) : selectTheOnlyOption(heard, list, agreement);
};

export function selectTheOnlyOption(situation: Situation, list: List, riders: Riders): Ruling {
  const { options } = list;
  return options.length === 1
    ? select(situation, { list, options, via: 'confirmation', ...riders })
    : miss(situation, list, 'which_option');
}

/** For when the user has said which list they mean. Nothing if `message` makes no attempt to choose. */
export function chooseFrom(situation: Situation, list: List, message: Message): Decision | undefined {
  const choice = message.choose(list);
  if (choice) return actOn(situation, list, choice, message.verb);
  if (!message.isDescription) return undefined;
  // The model never picks from a list that the user has left.
  const refusal = list.status === 'paused' ? 'list_paused' : whyOutOfReach(situation, list);
  return refusal ? askUnlessHostHasFloor(situation, refusal) : referOrAsk(situation, list, message);
}

function matchIn(heard: Heard, list: List): Match | undefined {
  const choice = heard.message.choose(list);
  return choice && counts(heard, list, choice) ? { list, choice } : undefined;
}

/** Words may be meant for something else, and the further a list is from view, the likelier that is. */
function counts(heard: Heard, list: List, choice: Choice): boolean {
  const { message, settings } = heard;
  const isInView = list.status !== 'paused' && list.status !== 'closed';
  if (choice.kind === 'doubt' || choice.kind === 'no_match')
    return isInView && !list.behindFloor && !message.requests(settings.catalog);
  if (isForTheHost(choice) && list.status === 'closed') return false;
  // "5" may be found in a label, but it claims a list as any position does.
  if (choice.via !== 'label' || message.isPosition) return true;

  const request = message.requests(settings.catalog);
  if (list.status === 'closed') {
    const isBareName = choice.kind === 'several' || (choice.kind === 'pick' && !choice.verb);
    return isBareName && !message.isCommand && !request;
  }
  if (list.status === 'paused')
    return choice.isWhole && choice.kind !== 'exclusion' && !whyOutOfReach(heard, list);
  if (choice.isWhole && choice.kind === 'pick') return true;
  // With the pills gone, "links panel" asks for that list anew.
  if (choice.kind === 'several' && list.status === 'soft_active') return !request;
  return isForTheHost(choice) ? !request : !request?.isWhole;
}

function preferWholeLabels(matches: readonly Match[]): readonly Match[] {
  const whole = matches.filter(({ choice }) => choice.via === 'label' && choice.isWhole);
  return whole.length > 0 ? whole : matches;
}

function isReachable(heard: Heard, { list, choice }: Match): boolean {
  const { message } = heard;
  if (!list.behindFloor) return true;
  // A label is specific enough, unless it is what anyone might answer: "5", "yes".
  if (choice.via === 'label')
    return (
      (choice.isWhole ? !message.isBareNumber && message.repair !== 'no' : !isBareAnswer(message)) &&
      !message.yes
    );
  return getsPastFloor(heard, list, message);
}

/** A hint for the host, in case the user meant our list after all. */
function likeliestOption(heard: Heard, [match, another]: readonly Match[]): Option | undefined {
  if (!match || another || isBareAnswer(heard.message) || whyOutOfReach(heard, match.list)) return undefined;
  const { list, choice } = match;
  const isKnown = choice.kind !== 'exclusion' && !(list.isUnordered && choice.via === 'position');
  return isKnown && choice.indices.length === 1 ? optionsAt(list, choice.indices)[0] : undefined;
}
