import type { ConversationEvent, HostReply } from '@whichone/contract';
import type { HostText } from '@whichone/language';
import type { ChatList } from '../state.js';
import { endQuestion } from '../turn/end-question.js';
import type { Situation } from '../turn/situation.js';
import { showOptions } from './host-writes.js';

/** The user counts what the host wrote, so a reply may make a list, or unsettle the order of one. */
export function recordReply(situation: Situation, reply: HostReply): ConversationEvent[] {
  const { state, reader } = situation;
  const text = reader.readHostText(reply.text);
  const { enumerates } = text;
  const offersPositions =
    !enumerates && (state.list !== null || state.widgets.length > 0) && text.offersPositions();
  const replied: ConversationEvent = {
    type: 'HostReplied',
    data: { enumerates, ...(offersPositions && { offersPositions }), ...reply },
  };
  // A host may record all that it shows, our own question too.
  if (reply.text === state.lastClarifier && !reply.asks && !reply.options) return [replied];
  if (reply.options?.length) return withOptions(situation, reply, text, replied);

  const unsettled = [state.list ?? [], state.earlier]
    .flat()
    .filter((list) => losesOrder(list, text, list === state.list));
  return [
    replied,
    // The next "yes" or "second" answers whoever spoke last.
    ...endQuestion(state.question, 'outdated'),
    ...unsettled.map(({ listId }) => ({ type: 'OrderLost', data: { listId } }) as const),
    ...closedByEnumeration(situation, text),
  ];
}

function withOptions(
  situation: Situation,
  { text: _, asks, options = [], ...traits }: HostReply,
  text: HostText,
  replied: ConversationEvent,
): ConversationEvent[] {
  const written = text.presents(options);
  // A list of no known order is shown first, so that the host has the floor after it.
  if (!written) return [...showOptions(situation, { ...traits, options, isUnordered: true }), replied];
  const { indices, firstNumber = 1 } = written;
  const list = {
    ...traits,
    options: indices.flatMap((index) => options[index] ?? []),
    ...(firstNumber !== 1 && { firstNumber }),
  };
  return [replied, ...showOptions(situation, list)];
}

function losesOrder({ options, isUnordered, phase }: ChatList, text: HostText, isChatList: boolean): boolean {
  if (isUnordered) return false;
  const isWholeList = (indices: readonly number[]): boolean =>
    indices.length === options.length && indices.every((index, at) => index === at);
  // One that is out of view is closed instead.
  if (isChatList && phase.name === 'active' && text.enumerates) {
    const written = text.presents(options);
    return !written || !isWholeList(written.indices);
  }
  const named = text.names(options);
  return named.length > 1 && !isWholeList(named);
}

function closedByEnumeration({ chatList }: Situation, { enumerates }: HostText): ConversationEvent[] {
  const closes = enumerates && chatList && chatList.status !== 'active' && chatList.status !== 'closed';
  return closes ? [{ type: 'ListClosed', data: { listId: chatList.listId, reason: 'enumerated' } }] : [];
}
