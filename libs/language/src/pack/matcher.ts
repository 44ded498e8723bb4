import type { Token } from '../text/tokens.js';
import { VALUE, type Slots } from './pattern.js';

/** How far a match has come, and what it has gathered. */
export interface Progress {
  readonly at: number;
  readonly slots: Slots;
}

/** A pattern, ready to run. */
export interface Matcher {
  /** Adds to `ends` each way in which it can go on from `start`. */
  advance(tokens: readonly Token[], start: Progress, ends: Progress[]): void;
  /** The keys of the tokens that it can start with, or `ANY_NUMBER` or `ANY_WORD`. */
  readonly firsts: ReadonlySet<string>;
  readonly canBeEmpty: boolean;
  /** The slots that it may fill. */
  readonly slots: ReadonlySet<string>;
  readonly hasWildcard: boolean;
}

export const ANY_NUMBER = '<number>';
export const ANY_WORD = '<word>';
export const NO_SLOTS: Slots = {};

const NONE: ReadonlySet<string> = new Set();
const EMPTY = { firsts: NONE, canBeEmpty: true, slots: NONE, hasWildcard: false };

/** `takes` is given the word as it was typed, if that was with an accent. */
export function word(key: string, takes: (accented: string | undefined) => boolean): Matcher {
  return {
    ...EMPTY,
    firsts: new Set([key]),
    canBeEmpty: false,
    advance(tokens, { at, slots }, ends) {
      const next = tokens[at];
      if (next?.key === key && takes(next.accented)) ends.push({ at: at + 1, slots });
    },
  };
}

/** One token, for which `read` gives slots. */
export function token(
  first: typeof ANY_NUMBER | typeof ANY_WORD,
  filled: readonly string[],
  read: (token: Token) => Slots | undefined,
): Matcher {
  return {
    firsts: new Set([first]),
    canBeEmpty: false,
    slots: new Set(filled),
    hasWildcard: first === ANY_WORD,
    advance(tokens, { at, slots }, ends) {
      const next = tokens[at];
      const found = next && read(next);
      if (found) ends.push({ at: at + 1, slots: combine(slots, found) });
    },
  };
}

export const optionalPause: Matcher = {
  ...EMPTY,
  firsts: new Set([',', '.']),
  advance(tokens, start, ends) {
    ends.push(start);
    const key = tokens[start.at]?.key;
    if (key === ',' || key === '.') ends.push({ at: start.at + 1, slots: start.slots });
  },
};

export function value(given: Slots): Matcher {
  return {
    ...EMPTY,
    slots: new Set(Object.keys(given)),
    advance: (_, { at, slots }, ends) => ends.push({ at, slots: combine(slots, given) }),
  };
}

/** With no value so far it gives `factor`, as "hundred" is "one hundred". */
export function times(factor: number): Matcher {
  return {
    ...EMPTY,
    slots: new Set([VALUE]),
    advance(_, { at, slots }, ends) {
      ends.push({ at, slots: { ...slots, [VALUE]: Math.round(Number(slots[VALUE] ?? 1) * factor) } });
    },
  };
}

/** Puts the value of `matcher` in `slot`. */
export function capture(matcher: Matcher, slot: string): Matcher {
  return {
    ...matcher,
    slots: new Set([...matcher.slots].map((each) => (each === VALUE ? slot : each))),
    advance(tokens, start, ends) {
      const own: Progress[] = [];
      matcher.advance(tokens, { at: start.at, slots: NO_SLOTS }, own);
      for (const { at, slots } of own) {
        const { [VALUE]: captured, ...others } = slots;
        const found = captured === undefined ? others : { [slot]: captured, ...others };
        ends.push({ at, slots: combine(start.slots, found) });
      }
    },
  };
}

export function sequence(parts: readonly Matcher[]): Matcher {
  const firstSolid = parts.findIndex(({ canBeEmpty }) => !canBeEmpty);
  return {
    ...traitsOf(parts),
    firsts: union(parts.slice(0, firstSolid < 0 ? undefined : firstSolid + 1), 'firsts'),
    canBeEmpty: firstSolid < 0,
    advance(tokens, start, ends) {
      let ways = [start];
      for (const part of parts) {
        const next: Progress[] = [];
        for (const way of ways) part.advance(tokens, way, next);
        if (next.length === 0) return;
        ways = fewest(next);
      }
      ends.push(...ways);
    },
  };
}

export function choice(choices: readonly Matcher[]): Matcher {
  const candidatesAt = byFirstToken(choices, (matcher) => matcher);
  return {
    ...traitsOf(choices),
    firsts: union(choices, 'firsts'),
    canBeEmpty: choices.some(({ canBeEmpty }) => canBeEmpty),
    advance(tokens, start, ends) {
      for (const candidate of candidatesAt(tokens[start.at])) candidate.advance(tokens, start, ends);
    },
  };
}

/** Finds the items that can start at a token with one look-up, so a longer word list costs no time. */
export function byFirstToken<Item>(
  items: readonly Item[],
  matcherOf: (item: Item) => Matcher,
): (token: Token | undefined) => readonly Item[] {
  const open: Item[] = [];
  const byKey = new Map<string, Item[]>();
  for (const item of items) {
    const { firsts, canBeEmpty } = matcherOf(item);
    if (canBeEmpty || firsts.has(ANY_WORD)) open.push(item);
    else for (const key of firsts) byKey.set(key, [...(byKey.get(key) ?? []), item]);
  }
  for (const keyed of byKey.values()) keyed.push(...open);
  const numeric = byKey.get(ANY_NUMBER) ?? open;
  return (token) => {
    const keyed = token && byKey.get(token.key);
    if (token?.type !== 'number') return keyed ?? open;
    return keyed ? [...new Set([...keyed, ...numeric])] : numeric;
  };
}

/** Numbers in the same slot add up, which is how "twenty one" is 21. */
function combine(slots: Slots, added: Slots): Slots {
  if (slots === NO_SLOTS) return added;
  const combined = { ...slots };
  for (const [slot, value] of Object.entries(added)) {
    const before = slots[slot];
    combined[slot] = typeof value === 'number' && typeof before === 'number' ? before + value : value;
  }
  return combined;
}

const MAX_WAYS = 32;

/** Keeps a run of optional words from doubling the work with each one. */
function fewest(ways: Progress[]): Progress[] {
  if (ways.length < 2) return ways;
  return ways
    .filter((way, index) => ways.findIndex(({ at, slots }) => at === way.at && slots === way.slots) === index)
    .slice(0, MAX_WAYS);
}

function traitsOf(parts: readonly Matcher[]): Pick<Matcher, 'slots' | 'hasWildcard'> {
  return { slots: union(parts, 'slots'), hasWildcard: parts.some(({ hasWildcard }) => hasWildcard) };
}

function union(parts: readonly Matcher[], trait: 'firsts' | 'slots'): ReadonlySet<string> {
  return new Set(parts.flatMap((part) => [...part[trait]]));
}
