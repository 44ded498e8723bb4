import type { WordRole, WordSpan } from '@whichone/contract';
import { wordsFor } from './look-up.js';

/** A part of a message. Spaces and punctuation between words have no role. */
export interface Stretch {
  readonly text: string;
  readonly role?: WordRole;
}

const ROLES: Readonly<Record<WordRole, string>> = {
  label: 'label',
  position: 'position',
  fact: 'fact',
  choosing: 'phrasing',
  courtesy: 'courtesy',
  noun: 'noun',
  verb: 'verb',
  control: 'control phrase',
  objection: 'question or objection',
  rest: 'further request',
  channel: 'from the channel',
  unknown: 'not understood',
};

export const describeRole = (role: string): string => wordsFor(ROLES, role);

/** The whole message, in order. Neighbours with one role are one stretch. */
export function stretchesOf(text: string, spans: readonly WordSpan[]): Stretch[] {
  const stretches: Stretch[] = [];
  let end = 0;
  for (const [from, to, role] of spans.toSorted(([a], [b]) => a - b)) {
    if (to <= end) continue;
    const [gap, words] = [text.slice(end, from), text.slice(Math.max(from, end), to)];
    const last = stretches.at(-1);
    if (last?.role === role && gap.trim() === '')
      stretches.splice(-1, 1, { text: last.text + gap + words, role });
    else stretches.push({ text: gap }, { text: words, role });
    end = to;
  }
  return [...stretches, { text: text.slice(end) }].filter((stretch) => stretch.text !== '');
}
