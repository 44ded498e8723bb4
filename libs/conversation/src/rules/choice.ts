import type { ConversationEvent } from '@whichone/contract';
import type { Choice, Message } from '@whichone/language';
import { confirm, select } from '../turn/acting.js';
import { ask, askAbout, askUnlessHostHasFloor, miss } from '../turn/asking.js';
import type { Verdict } from '../turn/decision.js';
import { isStale, type List } from '../turn/lists.js';
import { pass } from '../turn/passing.js';
import type { Situation } from '../turn/situation.js';
import { reject } from './no-choice.js';

/** What comes of a choice, once it is clear which list it is about. */
export function actOn(situation: Situation, list: List, choice: Choice): Verdict {
  const refusal = whyOutOfReach(situation, list);
  if (refusal) return askUnlessHostHasFloor(situation, refusal);
  if (isStale(situation, list.listId)) {
    return choice.kind === 'question' ? pass('pass.question', 'question') : ask(situation, 'stale_list');
  }

  switch (choice.kind) {
    case 'pick': {
      const option = list.options[choice.index];
      return option
        ? select(situation, { list, option, via: choice.via, verb: choice.verb })
        : askAbout(situation, list, 'out_of_range');
    }
    case 'question':
      return pass('pass.question', 'question', list.options[choice.index]);
    case 'several':
      return miss(situation, list, 'which_option', choice.indices);
    case 'exclusion':
      return offerTheRest(situation, list, choice.indices);
    case 'out_of_range':
      return askAbout(situation, list, 'out_of_range');
  }
}

/** Why no text can select from `list` until the user returns to it. */
export function whyOutOfReach(
  { chatList, settings }: Situation,
  { status }: List,
): 'no_list' | 'list_closed' | 'list_paused' | undefined {
  if (status === 'lapsed') return 'no_list';
  if (status === 'closed') return 'list_closed';
  const isGraceSpent = settings.policy.pausedOrdinals === 'grace' && chatList?.age !== 0;
  return status === 'paused' && isGraceSpent ? 'list_paused' : undefined;
}

/**
 * Whether a message that does not name an option may touch `list`. While the host has the floor, "2" or "no"
 * could answer anything, and "the second one" is ours only if we saw that the host offered nothing to count.
 */
export function getsPastFloor({ state }: Situation, list: List, message: Message): boolean {
  return !list.behindFloor || (!isBareAnswer(message) && state.floor?.reply === 'plain');
}

export function isBareAnswer(message: Message): boolean {
  return message.isBareNumber || message.repair === 'no';
}

export function focusOn({ listId, status }: List): ConversationEvent[] {
  return status === 'widget' ? [{ type: 'FocusChanged', data: { widgetId: listId, by: 'user' } }] : [];
}

/** "Not red" says what the user does not want, which is never enough to select. */
function offerTheRest(situation: Situation, list: List, indices: readonly number[]): Verdict {
  const [option, another] = list.options.filter((_, index) => indices.includes(index));
  if (another) return miss(situation, list, 'which_option', indices);
  if (option) return confirm(situation, { list, option });
  return list.status === 'active' ? reject(list) : askUnlessHostHasFloor(situation, 'what_instead');
}
