import type { Suspicion } from '@whichone/client';
import { lookUp } from '@whichone/explain';
import type { Tone } from '../ui/badge.js';

interface Reason {
  readonly label: string;
  readonly tone: Tone;
  readonly meaning: string;
}

/** Why a turn is in the queue. */
export const SUSPICIONS: Readonly<Record<Suspicion, Reason>> = {
  corrected: { label: 'corrected', tone: 'red', meaning: 'The user then corrected it to another option.' },
  repaired: { label: 'repaired', tone: 'red', meaning: 'The user then said that it was wrong.' },
  stopped: { label: 'stopped', tone: 'amber', meaning: 'The user said “stop” straight afterwards.' },
  model: { label: 'by the model', tone: 'violet', meaning: 'The model picked it, and no rule.' },
  typo: {
    label: 'by a typo',
    tone: 'blue',
    meaning: 'It was picked by a word that is not spelt as its label is.',
  },
  partial_label: {
    label: 'by part of a label',
    tone: 'blue',
    meaning: 'It was picked by only part of its label.',
  },
  walked_away: {
    label: 'walked away',
    tone: 'grey',
    meaning: 'Whichone asked, and the user never answered.',
  },
};

export function describeSuspicion(name: string | null): Reason {
  return lookUp(SUSPICIONS, name ?? undefined) ?? { label: name ?? '', tone: 'grey', meaning: '' };
}
