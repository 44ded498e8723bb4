import type { ConversationEvent, Option } from '@whichone/contract';
import { select } from '../turn/acting.js';
import { ask, miss } from '../turn/asking.js';
import { precededBy, type Rule, type Ruling } from '../turn/decision.js';
import { chatListOf, type List } from '../turn/lists.js';
import { leaveToHost } from '../turn/passing.js';
import type { Heard } from '../turn/situation.js';
import { getsPastFloor } from './choice.js';

/** "not that", "the other one", "no" */
export const repair: Rule = (heard) => {
  const { message, state } = heard;
  if (!message.repair) return undefined;

  const list = chatListOf(heard);
  if (list?.status === 'soft_active') return repairSelection(heard, list);
  if (list?.status === 'active' && list.isUnordered) return leaveToHost(heard);
  if (list?.status === 'active') return correcting(state.turn, miss(heard, list, 'repair'));
  return state.floor ? leaveToHost(heard) : correcting(state.turn, ask(heard, 'what_instead'));
};

function repairSelection(heard: Heard, list: List): Ruling {
  const option = heard.message.repair === 'other' ? theOtherOne(heard) : undefined;
  if (!getsPastFloor(heard, list, heard.message)) return leaveToHost(heard, option);

  const selectedInTurn = heard.chatList?.phaseBegan.turn ?? 0;
  if (option) return correcting(selectedInTurn, select(heard, { list, options: [option], via: 'repair' }));
  const resumed: ConversationEvent = { type: 'ListResumed', data: { listId: list.listId, reason: 'repair' } };
  return correcting(
    selectedInTurn,
    precededBy([resumed], miss(heard, { ...list, status: 'active' }, 'repair')),
  );
}

/** Of two options, the one that was not selected, unless the user has chosen from a widget since. */
function theOtherOne({ chatList, state }: Heard): Option | undefined {
  if (chatList?.phase.name !== 'soft_active' || chatList.options.length !== 2) return undefined;
  if (state.widgets.some(({ chosenFrom = 0 }) => chosenFrom > chatList.phaseBegan.revision)) return undefined;
  const { optionId } = chatList.phase;
  return optionId === undefined ? undefined : chatList.options.find(({ id }) => id !== optionId);
}

function correcting(turn: number, ruling: Ruling): Ruling {
  return turn > 0 ? { corrects: turn, ...ruling } : ruling;
}
