import type { ConversationEvent, Outcome } from '@whichone/contract';
import { findEvent } from './events.js';

export interface Answer {
  readonly outcome: Outcome;
  readonly reply: string | null;
  readonly rule: string;
}

/** What a write answers, from its events alone, so that a retry can be answered from the log. */
export function answerOf(events: readonly ConversationEvent[]): Answer {
  const turn = findEvent(events, 'TurnCompleted');
  if (turn) return { outcome: turn.outcome, reply: turn.reply, rule: turn.rule };

  const shown = findEvent(events, 'OptionsShown');
  if (shown && !shown.isUnordered)
    return {
      outcome: { kind: 'show', listId: shown.listId, resumed: false },
      reply: null,
      rule: 'show.host',
    };
  return {
    outcome: { kind: 'noted' },
    reply: findEvent(events, 'ActionReported')?.reply ?? null,
    rule: 'noted',
  };
}
