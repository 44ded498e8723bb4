import type { ConversationEvent } from '@whichone/contract';
import { lifespan } from '../list-status.js';
import type { Decision, Ruling } from './decision.js';
import { endQuestion } from './end-question.js';
import { competingLists } from './lists.js';
import { after, type Situation } from './situation.js';

/** Raise it whenever the same message in the same state could be decided differently. */
const RULES_VERSION = 2;

/** The events of a turn that opens with `received`. */
export function recordTurn(
  situation: Situation,
  received: ConversationEvent,
  decision: Decision,
): ConversationEvent[] {
  const { questionEnd = 'unanswered' } = decision;
  const opening = [
    received,
    ...(questionEnd === 'none' ? [] : endQuestion(situation.state.question, questionEnd)),
  ];
  return 'call' in decision
    ? [...opening, ...decision.events, { type: 'GroundingLlmCalled', data: decision.call }]
    : completeTurn(situation, opening, decision);
}

export function completeTurn(
  situation: Situation,
  opening: readonly ConversationEvent[],
  ruling: Ruling,
): ConversationEvent[] {
  const { context, state, reader } = situation;
  const { events, outcome, rule, reply = null, corrects, miss, command, words } = ruling;
  const decided = [...opening, ...events];
  const completed: ConversationEvent = {
    type: 'TurnCompleted',
    data: {
      outcome:
        outcome.kind === 'pass' ? { mentions: outcome.about ? [outcome.about] : [], ...outcome } : outcome,
      reply,
      rule,
      rulesVersion: RULES_VERSION,
      elapsedMs: context.elapsedMs,
      // Whoever settles a call may have no model, as after a restart without one.
      modelAvailable: context.model !== null || state.call !== null,
      competing: competingLists(situation),
      corrects,
      miss,
      command,
      locale: reader.locale,
      pack: reader.version,
      words,
    },
  };
  return [...decided, ...lapse(situation, [...decided, completed]), completed];
}

function lapse(situation: Situation, events: readonly ConversationEvent[]): ConversationEvent[] {
  if (!mayLapse(situation)) return [];
  const { chatList } = after(situation, events);
  return chatList?.status === 'lapsed' ? [{ type: 'ListLapsed', data: { listId: chatList.listId } }] : [];
}

/** Saves most turns a look ahead: a list lapses at the end of its window, or as it enters an empty one. */
function mayLapse({ chatList, settings: { policy } }: Situation): boolean {
  if (!chatList || chatList.status === 'lapsed') return false;
  return (
    chatList.age + 1 >= lifespan(chatList, policy) || policy.softActiveTurns === 0 || policy.pausedTurns === 0
  );
}
