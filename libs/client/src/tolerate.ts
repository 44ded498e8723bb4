import { isEvent } from './is-event.js';
import type { Outcome, SessionEvent, Turn } from './types.js';

const KINDS: Readonly<Record<Outcome['kind'], true>> = {
  select: true,
  select_many: true,
  execute: true,
  show: true,
  ask: true,
  stop: true,
  pass: true,
  noted: true,
  superseded: true,
};

/** A kind from a later release becomes a `pass`, so that a `switch` over the known ones stays exhaustive. */
export function tolerateOutcome(outcome: Outcome): Outcome {
  return Object.hasOwn(KINDS, outcome.kind) ? outcome : { kind: 'pass', reason: 'new_topic' };
}

export function tolerateEvent(event: SessionEvent): SessionEvent {
  if (!isEvent(event, 'TurnCompleted')) return event;
  return { ...event, data: { ...event.data, outcome: tolerateOutcome(event.data.outcome) } };
}

export function tolerateTurn(turn: Turn): Turn {
  return { ...turn, outcome: tolerateOutcome(turn.outcome), events: turn.events.map(tolerateEvent) };
}
