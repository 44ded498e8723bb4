import type { ConversationEvent, EventData, ModelCall, QuestionEnd } from '@whichone/contract';
import type { Heard } from './situation.js';

interface Ruled {
  readonly events: readonly ConversationEvent[];
  /** How this ends our open question. By default it goes unanswered. */
  readonly questionEnd?: QuestionEnd;
}

/** The end of a turn. */
export interface Verdict
  extends Ruled, Pick<EventData['TurnCompleted'], 'rule' | 'outcome' | 'corrects' | 'miss' | 'command'> {
  readonly reply?: string;
}

/** The turn goes on once the model has answered. */
export interface Referral extends Ruled {
  readonly call: ModelCall;
}

export type Decision = Verdict | Referral;

/** Decides the message, or leaves it to the next rule. */
export type Rule = (heard: Heard) => Decision | undefined;

export function firstOf(...rules: readonly Rule[]): Rule {
  return (heard) => {
    for (const rule of rules) {
      const decision = rule(heard);
      if (decision) return decision;
    }
    return undefined;
  };
}

export function precededBy<D extends Decision>(events: readonly ConversationEvent[], decision: D): D {
  return events.length === 0 ? decision : { ...decision, events: events.concat(decision.events) };
}
