import type { AskReason, PassReason, StopScope } from '@whichone/contract';
import { wordsFor } from './look-up.js';
import { quoted, type SomeEvent } from './turn.js';

interface Named {
  readonly id: string;
  readonly label: string;
}

/** The loosest form that an outcome comes in: a replay has kinds of its own, and so may a later release. */
interface SomeOutcome {
  readonly kind: string;
  readonly reason?: string;
  readonly scope?: string;
  readonly resumed?: boolean;
  readonly option?: Named;
  readonly options?: readonly Named[];
  readonly action?: { readonly capability: string; readonly target: Named };
}

const QUESTIONS: Readonly<Record<AskReason, string>> = {
  confirm_stop: 'Asked whether to drop the list',
  confirm_selection: 'Asked for a yes before acting',
  no_list: 'Asked which options were meant',
  list_paused: 'Said that the list is paused',
  list_closed: 'Said that the list is closed',
  which_list: 'Asked which list',
  what_instead: 'Asked what to do instead',
  missing_slot: 'Asked what to act on',
  which_option: 'Asked which option',
  which_referent: 'Asked which action to repeat',
  repair: 'Offered the options again',
  hesitation: 'Waited for a choice',
  noise: 'Asked again',
  out_of_range: 'Said that there is no such position',
  stale_list: 'Said that those options are out of date',
};

const STOPS: Readonly<Record<StopScope, string>> = {
  execution: 'Stopped what was running',
  list: 'Dropped the choice',
  none: 'Had nothing to stop',
  repeat: 'Had already stopped',
};

const PASSES: Readonly<Record<PassReason, string>> = {
  new_topic: 'as its own business',
  rejected: 'to look further',
  answer: 'as an answer to it',
  question: 'as a question or remark',
  unresolved: 'unresolved',
  unsure: 'rather than ask',
  no_match: 'as nothing fits',
};

const OTHERS = {
  superseded: 'Overtaken by something newer',
  needs_model: 'Would need the model',
  refused: 'Would be refused',
};

export function pickedIn({ option, options }: SomeOutcome): readonly Named[] {
  return options ?? (option ? [option] : []);
}

/** What Whichone did, in a line. The turn's `events`, where there are any, make it exact. */
export function headlineOf(outcome: SomeOutcome, events: readonly SomeEvent[] = []): string {
  const { kind, reason = '', scope = '', action } = outcome;
  switch (kind) {
    case 'select':
    case 'select_many':
      return `Selected ${quoted(...pickedIn(outcome).map(({ label }) => label))}`;
    case 'execute':
      return `Told the host to ${action?.capability ?? ''} ${quoted(action?.target.label ?? '')}`;
    case 'show':
      return outcome.resumed ? 'Showed the list again' : 'Showed a list';
    case 'ask':
      return wordsFor(QUESTIONS, reason);
    case 'stop':
      return events.some(({ type }) => type === 'ListClosed') ? 'Closed the list' : wordsFor(STOPS, scope);
    case 'pass':
      return `Passed to the host ${wordsFor(PASSES, reason)}`;
    default:
      return wordsFor(OTHERS, kind);
  }
}
