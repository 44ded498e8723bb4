import type { Token } from '../text/tokens.js';
import { beginCapture, endCapture, type Effect } from './effects.js';
import { VALUE, type Slots } from './pattern.js';

/** A pattern with its names looked up, and with what can be told of it without running it. */
export type Part = Traits & Shape;

type Shape =
  /** One token with this key, if `takes` agrees. */
  | { readonly type: 'word'; readonly key: string; readonly takes: (token: Token) => boolean }
  /** Any number for which `read` gives slots, or with `hasWildcard` any such token. */
  | { readonly type: 'token'; readonly read: (token: Token) => Slots | undefined }
  | { readonly type: 'effect'; readonly effect: Effect }
  | { readonly type: 'sequence' | 'choice'; readonly parts: readonly Part[] };

interface Traits {
  readonly canBeEmpty: boolean;
  /** The slots that it may fill. */
  readonly slots: readonly string[];
  readonly hasWildcard: boolean;
  readonly startsWithWildcard: boolean;
  /** How many parts it has, with its named patterns written out. */
  readonly size: number;
}

const PLAIN: Traits = {
  canBeEmpty: false,
  slots: [],
  hasWildcard: false,
  startsWithWildcard: false,
  size: 1,
};

const always = (): boolean => true;

export function word(key: string, takes: (token: Token) => boolean = always): Part {
  return { type: 'word', key, takes, ...PLAIN };
}

export function numeral(slots: readonly string[], read: (digits: string) => Slots | undefined): Part {
  return { type: 'token', read: ({ key }) => read(key), ...PLAIN, slots };
}

export function wildcard(read: (token: Token) => Slots | undefined): Part {
  return { type: 'token', read, ...PLAIN, hasWildcard: true, startsWithWildcard: true };
}

export function effect(does: Effect, slots: readonly string[] = []): Part {
  return { type: 'effect', effect: does, ...PLAIN, canBeEmpty: true, slots };
}

export function sequence(parts: readonly Part[]): Part {
  const firstSolid = parts.findIndex(({ canBeEmpty }) => !canBeEmpty);
  return joined('sequence', parts, firstSolid < 0, firstSolid < 0 ? parts : parts.slice(0, firstSolid + 1));
}

export function choice(parts: readonly Part[]): Part {
  const canBeEmpty = parts.some((part) => part.canBeEmpty);
  return joined('choice', parts, canBeEmpty, parts);
}

export const optionalPause = choice([sequence([]), word(','), word('.')]);

/** Puts the value of `part` in `slot`. */
export function capture(part: Part, slot: string): Part {
  return {
    ...sequence([effect(beginCapture), part, effect(endCapture(slot))]),
    slots: part.slots.map((each) => (each === VALUE ? slot : each)),
  };
}

/** `firsts` are the parts that it can start with. */
function joined(
  type: 'sequence' | 'choice',
  parts: readonly Part[],
  canBeEmpty: boolean,
  firsts: readonly Part[],
): Part {
  return {
    type,
    parts,
    canBeEmpty,
    slots: [...new Set(parts.flatMap(({ slots }) => slots))],
    hasWildcard: parts.some(({ hasWildcard }) => hasWildcard),
    startsWithWildcard: firsts.some(({ startsWithWildcard }) => startsWithWildcard),
    size: parts.reduce((sum, { size }) => sum + size, 1),
  };
}
