import { askWhichList } from '../turn/asking.js';
import type { Decision } from '../turn/decision.js';
import { activeListOf, rankedLists } from '../turn/lists.js';
import { leaveToHost, pass } from '../turn/passing.js';
import { referOrAsk } from '../turn/referring.js';
import type { Heard } from '../turn/situation.js';
import { getsPastFloor } from './choice.js';

/** What no rule could read: anything said to an active list, or "the one about taxes" with a list at hand. */
export function fallback(heard: Heard): Decision {
  const { message } = heard;
  const active = activeListOf(heard);
  // With no pills in view, a few words most likely answer the host.
  if (active?.isUnordered && !message.isDescription) return leaveToHost(heard);
  if (active) return referOrAsk(heard, active, message);

  const ranks = (message.isDescription ? rankedLists(heard) : [])
    .map((rank) => rank.filter(({ status }) => status !== 'paused' && status !== 'closed'))
    .filter((rank) => rank.length > 0);
  for (const rank of ranks) {
    const lists = rank.filter((list) => getsPastFloor(heard, list, message));
    const [list, another] = lists;
    if (another) return askWhichList(heard, lists);
    if (list) return referOrAsk(heard, list, message);
  }
  return ranks.length > 0 ? leaveToHost(heard) : pass('pass.new_topic', 'new_topic');
}
