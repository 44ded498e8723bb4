import type { Choice, Message, NamedList } from '@whichone/language';
import { askUnlessHostHasFloor } from '../turn/asking.js';
import { precededBy, type Decision, type Rule, type Ruling } from '../turn/decision.js';
import { chatListOf, earlierLists, optionsAt, rankedLists, type List } from '../turn/lists.js';
import { leaveToHost, passAbout, pauseActiveList } from '../turn/passing.js';
import type { Heard } from '../turn/situation.js';
import { actOn } from './choice.js';
import { chooseFrom } from './selection.js';

/** "the first one from before", "the second one from the first list" */
export const pointerToEarlierList: Rule = (heard) => {
  const { list: name, rest } = heard.message.namesList(heard.state.widgets) ?? {};
  if (name?.kind !== 'earlier') return undefined;
  const list = listMeant(heard, name);
  if (!list) return rest?.isPosition ? askUnlessHostHasFloor(heard, 'no_list') : leaveToHost(heard);
  if (!list.isEarlier) return rest && chooseFrom(heard, list, rest);
  const choice = rest?.choose(list);
  return choice && rest ? actOnEarlier(heard, list, choice, rest) : leaveToHost(heard);
};

/** "the second flight" while hotels are showing, or a label that only an earlier list has. */
export const earlierListByItsWords: Rule = (heard): Decision | undefined => {
  const { message, state, settings } = heard;
  if (state.earlier.length === 0 || message.requests(settings.catalog)) return undefined;
  const claims = rankedLists(heard)
    .flat()
    .map((list) => message.choose(list));
  const isClaimed = (by: Choice): boolean =>
    claims.some(
      (claim) => claim && claim.kind !== 'doubt' && (claim.isWhole || claim.kind === 'pick' || !by.isWhole),
    );

  for (const list of earlierLists(heard)) {
    const choice = message.choose(list);
    if (!choice || choice.kind === 'doubt' || isClaimed(choice)) continue;
    // "The one with the pool" describes what is showing, however well it fits what was.
    const isByLabel =
      choice.via === 'label' &&
      !message.isBareValue &&
      !message.yes &&
      !message.repair &&
      (choice.isWhole || (choice.kind === 'pick' && !message.isDescription));
    if (isByLabel || message.hasNounOf(list)) return actOnEarlier(heard, list, choice, message);
  }
  return undefined;
};

function listMeant(
  heard: Heard,
  { back, place }: Extract<NamedList['list'], { kind: 'earlier' }>,
): List | undefined {
  const [current, earlier] = [chatListOf(heard), earlierLists(heard)];
  if (place !== undefined) return [current, ...earlier].find((list) => list?.ordinal === place);
  // A list that the user has left is itself what was there before.
  const isLeft =
    current && current.status !== 'active' && (current.status !== 'soft_active' || earlier.length === 0);
  return [...(isLeft ? [current] : []), ...earlier][back - 1];
}

function actOnEarlier(heard: Heard, list: List, choice: Choice, { verb }: Message): Ruling {
  const isCounted =
    choice.via === 'position' && (list.isUnordered === true || choice.kind === 'out_of_range');
  if (isCounted) return leaveToHost(heard);
  if (heard.settings.policy.earlierLists && choice.kind !== 'exclusion')
    return actOn(heard, list, choice, verb);
  const options = choice.kind === 'exclusion' ? [] : optionsAt(list, choice.indices);
  return precededBy(
    pauseActiveList(heard, 'interrupt'),
    passAbout('pass.earlier_list', 'new_topic', options),
  );
}
