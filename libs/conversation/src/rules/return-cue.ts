import type { ConversationEvent } from '@whichone/contract';
import type { Message } from '@whichone/language';
import { replaceList, showAgain } from '../turn/acting.js';
import { askUnlessHostHasFloor } from '../turn/asking.js';
import { precededBy, type Decision, type Rule } from '../turn/decision.js';
import { activeListOf, chatListOf, earlierLists, type List } from '../turn/lists.js';
import { passAsNewTopic } from '../turn/passing.js';
import { after, type Heard } from '../turn/situation.js';
import { chooseFrom } from './selection.js';

const NO_LIST = { options: [] };

/** "back to the options", "continue that list, second option", "back to the flights" */
export const returnCue: Rule = (heard) => {
  const { message } = heard;
  const list = chatListOf(heard);
  const cue = message.returnsTo(list ?? NO_LIST);
  // "Back to the previous list", said to one that is showing
  const goesFurtherBack =
    cue?.isToEarlier === true && list?.status === 'active' && heard.state.earlier.length > 0;
  if (cue && !goesFurtherBack)
    return list ? comeBack(heard, resumed(list), cue.rest) : askUnlessHostHasFloor(heard, 'no_list');

  for (const earlier of earlierLists(heard)) {
    const named = message.returnsTo(earlier);
    if (!named) continue;
    return heard.settings.policy.earlierLists
      ? comeBack(heard, shownAgain(heard, earlier), named.rest)
      : passAsNewTopic(heard, 'pass.earlier_list');
  }
  return undefined;
};

/** Nothing if the cue goes on with words that choose nothing, since they are for the host. */
function comeBack(
  heard: Heard,
  events: readonly ConversationEvent[],
  rest: Message | undefined,
): Decision | undefined {
  const back = after(heard, events);
  const list = activeListOf(back);
  if (!list) return undefined;
  // The user has not yet seen it in the order of its pills.
  const wasUnordered =
    rest &&
    [heard.state.list, ...heard.state.earlier].some(
      (held) => held?.options === list.options && held.isUnordered,
    );
  const decision =
    rest && !(wasUnordered && rest.isPosition)
      ? chooseFrom(back, list, rest)
      : showAgain(back, 'show.return_cue', list);
  return decision && precededBy(events, decision);
}

function resumed({ listId, status, isUnordered }: List): ConversationEvent[] {
  return status === 'active' && !isUnordered
    ? []
    : [{ type: 'ListResumed', data: { listId, reason: 'return_cue' } }];
}

function shownAgain(heard: Heard, { shownIn }: List): ConversationEvent[] {
  const held = heard.state.earlier.find((list) => list.shownIn === shownIn);
  if (!held || heard.state.widgets.some(({ id }) => id === held.listId)) return [];
  const {
    shownAt,
    shownIn: _,
    ordinal,
    ledBy,
    offeredBy,
    phase,
    phaseBegan,
    misses,
    isUnordered,
    ...shown
  } = held;
  return replaceList(heard, shown);
}
