import { lookUp } from '@whichone/explain';
import type { Tone } from '../ui/badge.js';

/** The kinds that a user's turn can have, and the colour that each has everywhere. */
export const KIND_TONES = {
  select: 'green',
  select_many: 'teal',
  execute: 'blue',
  show: 'violet',
  ask: 'amber',
  stop: 'red',
  pass: 'grey',
  superseded: 'pale',
} as const satisfies Record<string, Tone>;

export const toneOfKind = (kind: string): Tone => lookUp(KIND_TONES, kind) ?? 'grey';
