import type { ConversationEvent, Option, PassOutcome, PassReason, PauseReason } from '@whichone/contract';
import { precededBy, type Ruling } from './decision.js';
import type { Situation } from './situation.js';

export function pass(
  rule: string,
  reason: PassReason,
  about?: Option,
): Ruling & { readonly outcome: PassOutcome } {
  return { rule, outcome: { kind: 'pass', reason, ...(about && { about }) }, events: [] };
}

/** The message refers to `mentions`, in the order said. */
export function passAbout(rule: string, reason: PassReason, mentions: readonly Option[]): Ruling {
  const [only, another] = mentions;
  return {
    rule,
    outcome: { kind: 'pass', reason, ...(only && !another && { about: only }), mentions },
    events: [],
  };
}

export function passAsNewTopic(situation: Situation, rule: string, about?: Option): Ruling {
  return precededBy(pauseActiveList(situation, 'interrupt'), pass(rule, 'new_topic', about));
}

/** The message may be an answer to something that only the host can see. */
export function leaveToHost(situation: Situation, about?: Option): Ruling {
  return passAsNewTopic(situation, 'pass.host_floor', about);
}

export function pauseActiveList({ chatList }: Situation, reason: PauseReason): ConversationEvent[] {
  return chatList?.status === 'active'
    ? [{ type: 'ListPaused', data: { listId: chatList.listId, reason } }]
    : [];
}
