import type { ReplayOutcome } from '@whichone/client';
import type { Tone } from '../ui/badge.js';
import { lookUp, wordsFor } from './look-up.js';

/** The kinds that a user's turn can have, and the colour that each has everywhere. */
export const KIND_TONES = {
  select: 'green',
  execute: 'blue',
  show: 'violet',
  ask: 'amber',
  stop: 'red',
  pass: 'grey',
  superseded: 'pale',
} as const satisfies Record<string, Tone>;

export const toneOfKind = (kind: string): Tone => lookUp(KIND_TONES, kind) ?? 'grey';

const QUESTIONS = {
  confirm_stop: 'Asked whether to drop the list',
  confirm_selection: 'Asked for a yes before choosing',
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
  out_of_range: 'Said that the list is shorter',
  stale_list: 'Said that those options are out of date',
};

const STOPS = {
  execution: 'Stopped what was running',
  list: 'Dropped the choice',
  none: 'Had nothing to stop',
  repeat: 'Had already stopped',
};

const PASSES = {
  new_topic: 'as a new topic',
  rejected: 'to look further',
  answer: 'as an answer to it',
  question: 'as a question',
  unresolved: 'unresolved',
};

const SOURCES = {
  active: 'the active list',
  soft_active: 'the list last chosen from',
  paused: 'the paused list',
  widget: 'a widget',
};

/** What Whichone did, in a line. `ReplayOutcome` is the loosest form that an outcome comes in. */
export function headlineOf({ kind, reason = '', scope = '', option, action }: ReplayOutcome): string {
  switch (kind) {
    case 'select':
      return `Selected “${option?.label ?? ''}”`;
    case 'execute':
      return `Told the host to ${action?.capability ?? ''} “${action?.target.label ?? ''}”`;
    case 'show':
      return 'Showed a list';
    case 'ask':
      return wordsFor(QUESTIONS, reason);
    case 'stop':
      return wordsFor(STOPS, scope);
    case 'pass':
      return `Passed to the host ${wordsFor(PASSES, reason)}`;
    default:
      return wordsFor(
        { superseded: 'Overtaken by something newer', needs_model: 'Would need the model' },
        kind,
      );
  }
}

/** Where the option came from, or which one the host is told about. */
export function detailOf({ source, about }: ReplayOutcome): string | undefined {
  if (source) return `The option is from ${wordsFor(SOURCES, source)}.`;
  return about && `The host is told that it is about “${about.label}”.`;
}
