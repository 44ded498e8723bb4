import type { ConversationEvent, EventData, ModelCall, Option, QuestionEnd } from '@whichone/contract';
import type { Heard } from './situation.js';

interface Ruled {
  readonly events: readonly ConversationEvent[];
  /** How this ends our open question, or `none` if it stays open. By default it goes unanswered. */
  readonly questionEnd?: QuestionEnd | 'none' | undefined;
}

/** The end of a turn. */
export interface Ruling
  extends
    Ruled,
    Pick<EventData['TurnCompleted'], 'rule' | 'outcome' | 'corrects' | 'miss' | 'command' | 'words'> {
  readonly reply?: string | undefined;
  /** For a question: what the host is told if it is to ask in our place. */
  readonly candidates?: readonly Option[] | undefined;
  readonly about?: Option | undefined;
  /** The question is the confirmation that an option demands, and is asked whatever the policy. */
  readonly isDemanded?: boolean | undefined;
}

/** The turn goes on once the model has answered. */
export interface Referral extends Ruled {
  readonly call: ModelCall;
}

export type Decision = Ruling | Referral;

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
  if (events.length === 0) return decision;
  return Object.assign({}, decision, { events: [...events, ...decision.events] });
}
