import type { ConversationEvent } from '@whichone/contract';
import type { Choice, Message, Pick } from '@whichone/language';
import { confirm, select } from '../turn/acting.js';
import { ask, askAbout, askAmong, askUnlessHostHasFloor, miss } from '../turn/asking.js';
import { precededBy, type Ruling } from '../turn/decision.js';
import { isStale, optionsAt, type List } from '../turn/lists.js';
import { leaveToHost, pass, passAbout, pauseActiveList } from '../turn/passing.js';
import type { Situation } from '../turn/situation.js';
import { reject } from './no-choice.js';

/** What comes of a choice, once it is clear which list it is about. `verb` is kept for the answer, if we have to ask. */
export function actOn(situation: Situation, list: List, choice: Choice, verb?: string): Ruling {
  if (list.isUnordered && choice.via === 'position')
    return { ...leaveToHost(situation), rule: 'pass.unordered' };
  const refusal = whyOutOfReach(situation, list);
  if (refusal) return askUnlessHostHasFloor(situation, refusal);
  if (isStale(situation, list.listId)) {
    return isForTheHost(choice) ? passAbout('pass.question', 'question', []) : ask(situation, 'stale_list');
  }

  const options = optionsAt(list, choice.indices);
  switch (choice.kind) {
    case 'pick':
      return options.length > 1 && !list.multiple
        ? askWhich(situation, list, choice, choice.verb)
        : pick(situation, list, choice);
    case 'doubt':
      return confirm(situation, { list, options, verb });
    case 'remark':
      return passAbout('pass.question', 'question', options);
    case 'request':
      return precededBy(
        pauseActiveList(situation, 'interrupt'),
        passAbout('pass.new_topic', 'new_topic', options),
      );
    case 'several':
      return askWhich(situation, list, choice, verb);
    case 'exclusion':
      return offerTheRest(situation, list, choice.indices);
    case 'out_of_range':
      return askAbout(situation, list, 'out_of_range');
    case 'no_match':
      return pass('pass.no_match', 'no_match');
  }
}

export const isForTheHost = ({ kind }: Choice): boolean => kind === 'remark' || kind === 'request';

function pick(situation: Situation, list: List, { indices, via, verb, rest, isCorrection }: Pick): Ruling {
  const ruling = select(situation, { list, options: optionsAt(list, indices), via, verb, rest });
  const { selectedInTurn } = situation.state;
  return isCorrection && selectedInTurn !== null ? { corrects: selectedInTurn, ...ruling } : ruling;
}

/** After "2 or 3", a "2" must still be the second of the whole list, so numbers do not narrow the pills. */
function askWhich(
  situation: Situation,
  list: List,
  { via, indices }: Choice,
  verb: string | undefined,
): Ruling {
  const narrows = via !== 'position' && (indices.length < list.options.length || list.isUnordered);
  return narrows ? askAmong(situation, list, indices, verb) : miss(situation, list, 'which_option', indices);
}

/** Why no text can select from `list` until the user returns to it. */
export function whyOutOfReach(
  { chatList, settings }: Situation,
  { status, isEarlier }: List,
): 'no_list' | 'list_closed' | 'list_paused' | undefined {
  if (isEarlier) return undefined;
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
  return message.isBareValue || message.repair === 'no';
}

export function focusOn({ listId, status }: List): ConversationEvent[] {
  return status === 'widget' ? [{ type: 'FocusChanged', data: { widgetId: listId, by: 'user' } }] : [];
}

/** "Not red" says what the user does not want, which is never enough to select. */
function offerTheRest(situation: Situation, list: List, indices: readonly number[]): Ruling {
  if (indices.length > 1) return miss(situation, list, 'which_option', indices);
  // The message is about the other one, so the host gets no hint that it is about this one.
  if (indices.length === 1)
    return { ...confirm(situation, { list, options: optionsAt(list, indices) }), about: undefined };
  return list.status === 'active' ? reject(list) : askUnlessHostHasFloor(situation, 'what_instead');
}
