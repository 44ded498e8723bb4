import type { Option } from '@whichone/contract';
import type { Choice, Message } from '@whichone/language';
import { select } from '../turn/acting.js';
import { askUnlessHostHasFloor, askWhichList, miss } from '../turn/asking.js';
import { precededBy, type Decision, type Rule, type Verdict } from '../turn/decision.js';
import { activeListOf, chatListOf, rankedLists, widgetListOf, type List } from '../turn/lists.js';
import { leaveToHost } from '../turn/passing.js';
import { referOrAsk } from '../turn/referring.js';
import type { Heard, Situation } from '../turn/situation.js';
import { actOn, focusOn, getsPastFloor, isBareAnswer, whyOutOfReach } from './choice.js';

interface Match {
  readonly list: List;
  readonly choice: Choice;
}

/** A pill that says "Cancel" or "No" can be chosen by typing just that. */
export const exactLabel: Rule = (heard) => {
  const list = heard.state.question ? undefined : activeListOf(heard);
  if (!list) return undefined;
  const [index, another] = heard.message.equalsLabels(list.options);
  if (index === undefined || another !== undefined) return undefined;
  return actOn(heard, list, { kind: 'pick', index, via: 'label', isWhole: true });
};

/** "first option in Recent", "the second one from chat" */
export const namedList: Rule = (heard) => {
  const { list: name, rest } = heard.message.namesList(heard.state.widgets) ?? {};
  if (!name || !rest) return undefined;
  if (name === 'chat') {
    const list = chatListOf(heard);
    if (list) return chooseFrom(heard, list, rest);
    return rest.isPosition ? askUnlessHostHasFloor(heard, 'no_list') : undefined;
  }

  const lists = heard.state.widgets
    .filter(({ options }, index) => name.includes(index) && (rest.isDescription || rest.choose(options)))
    .filter(({ options }) => options.length > 0)
    .map((widget) => widgetListOf(heard, widget));
  const [list, another] = lists;
  if (another) return askWhichList(heard, lists);
  const decision = list && chooseFrom(heard, list, rest);
  return decision && precededBy(focusOn(list), decision);
};

/** A position, a badge or a label goes to the list with the best claim to it. */
export const selection: Rule = (heard) => {
  let behindFloor: readonly Match[] = [];
  for (const rank of rankedLists(heard)) {
    const matches = preferWholeLabels(rank.flatMap((list) => matchIn(heard, list) ?? []));
    const reachable = matches.filter((match) => isReachable(heard, match));
    const [match, another] = reachable;
    if (another)
      return askWhichList(
        heard,
        reachable.map(({ list }) => list),
      );
    if (match) return actOn(heard, match.list, match.choice);
    if (behindFloor.length === 0) behindFloor = matches;
  }
  if (behindFloor.length > 0) return leaveToHost(heard, likeliestOption(heard, behindFloor));
  return heard.message.isPosition ? askUnlessHostHasFloor(heard, 'no_list') : undefined;
};

/** "yes", "looks great" */
export const approval: Rule = (heard) => {
  const list = activeListOf(heard);
  return list && heard.message.isYes ? selectTheOnlyOption(heard, list) : undefined;
};

export function selectTheOnlyOption(situation: Situation, list: List, verb?: string): Verdict {
  const [option, another] = list.options;
  if (!option || another) return miss(situation, list, 'which_option');
  return select(situation, { list, option, via: 'confirmation', verb });
}

/** For when the user has said which list they mean. Nothing if `message` makes no attempt to choose. */
export function chooseFrom(situation: Situation, list: List, message: Message): Decision | undefined {
  const choice = message.choose(list.options);
  if (choice) return actOn(situation, list, choice);
  if (!message.isDescription) return undefined;
  // The model never picks from a list that the user has left.
  const refusal = list.status === 'paused' ? 'list_paused' : whyOutOfReach(situation, list);
  return refusal
    ? askUnlessHostHasFloor(situation, refusal)
    : referOrAsk(situation, list, { verb: message.verb });
}

function matchIn(heard: Heard, list: List): Match | undefined {
  const choice = heard.message.choose(list.options);
  if (!choice) return undefined;
  // "5" may be found in a label, but it claims a list as any position does.
  const isByWords = choice.via === 'label' && !heard.message.isPosition;
  return !isByWords || labelCounts(heard, list, choice) ? { list, choice } : undefined;
}

/** Words may be meant for something else, and the further a list is from view, the likelier that is. */
function labelCounts(heard: Heard, list: List, choice: Choice): boolean {
  const { message, settings } = heard;
  const { whole = [], partial = [] } = message.requests(settings.catalog) ?? {};
  const isInCatalog = whole.length + partial.length > 0;

  if (list.status === 'closed') {
    const isBareName = choice.kind === 'several' || (choice.kind === 'pick' && !choice.verb);
    return isBareName && !message.isCommand && !isInCatalog;
  }
  if (list.status === 'paused') {
    return choice.isWhole && choice.kind !== 'exclusion' && !whyOutOfReach(heard, list);
  }
  if (choice.isWhole) return true;
  // With the pills gone, "links panel" asks for that list anew.
  if (choice.kind === 'several' && list.status === 'soft_active') return !isInCatalog;
  return whole.length === 0;
}

function preferWholeLabels(matches: readonly Match[]): readonly Match[] {
  const whole = matches.filter(({ choice }) => choice.via === 'label' && choice.isWhole);
  return whole.length > 0 ? whole : matches;
}

function isReachable(heard: Heard, { list, choice }: Match): boolean {
  const { message } = heard;
  if (!list.behindFloor) return true;
  // A label is specific enough, unless it is what anyone might answer: "5", "yes".
  if (choice.via === 'label') return !isBareAnswer(message) && !message.isYes;
  return getsPastFloor(heard, list, message);
}

/** A hint for the host, in case the user meant our list after all. */
function likeliestOption(heard: Heard, [match, another]: readonly Match[]): Option | undefined {
  if (!match || another || isBareAnswer(heard.message) || whyOutOfReach(heard, match.list)) return undefined;
  return 'index' in match.choice ? match.list.options[match.choice.index] : undefined;
}
