import type { ConversationEvent } from '@whichone/contract';
import { showAgain } from '../turn/acting.js';
import { askUnlessHostHasFloor } from '../turn/asking.js';
import { precededBy, type Rule } from '../turn/decision.js';
import { activeListOf } from '../turn/lists.js';
import { after } from '../turn/situation.js';
import { chooseFrom } from './selection.js';

/** "back to the options", "continue that list, second option" */
export const returnCue: Rule = (heard) => {
  const { chatList, message } = heard;
  const cue = message.returnsTo(chatList?.options ?? [], chatList?.prompt);
  if (!cue) return undefined;

  const resumed: ConversationEvent[] =
    chatList && chatList.status !== 'active'
      ? [{ type: 'ListResumed', data: { listId: chatList.listId, reason: 'return_cue' } }]
      : [];
  const back = after(heard, resumed);
  const list = activeListOf(back);
  if (!list) return askUnlessHostHasFloor(heard, 'no_list');
  const choice = cue.rest && chooseFrom(back, list, cue.rest);
  return precededBy(resumed, choice ?? showAgain(back, 'show.return_cue', list));
};
