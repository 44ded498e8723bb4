import type { ConversationEvent, Option, PassReason, PauseReason } from '@whichone/contract';
import { precededBy, type Verdict } from './decision.js';
import type { Situation } from './situation.js';

export function pass(rule: string, reason: PassReason, about?: Option): Verdict {
  return { rule, outcome: { kind: 'pass', reason, ...(about && { about }) }, events: [] };
}

export function passAsNewTopic(situation: Situation, rule: string, about?: Option): Verdict {
  return precededBy(pauseActiveList(situation, 'interrupt'), pass(rule, 'new_topic', about));
}

/** The message may be an answer to something that only the host can see. */
export function leaveToHost(situation: Situation, about?: Option): Verdict {
  return passAsNewTopic(situation, 'pass.host_floor', about);
}

export function pauseActiveList({ chatList }: Situation, reason: PauseReason): ConversationEvent[] {
  return chatList?.status === 'active'
    ? [{ type: 'ListPaused', data: { listId: chatList.listId, reason } }]
    : [];
}
