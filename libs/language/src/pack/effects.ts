import { VALUE, type Slots } from './pattern.js';

/** What a part of a pattern does to the slots: those of the innermost `{slot:name}` are first. */
export type Effect = (scopes: Scopes) => Scopes;

export type Scopes = readonly [Slots, ...Slots[]];

export const NO_SLOTS: Slots = {};

export const fill =
  (given: Slots): Effect =>
  ([slots, ...outer]) => [combine(slots, given), ...outer];

/** With no value so far it gives `factor`, as "hundred" is "one hundred". */
export const times =
  (factor: number): Effect =>
  ([slots, ...outer]) => [{ ...slots, [VALUE]: Math.round(Number(slots[VALUE] ?? 1) * factor) }, ...outer];

export const beginCapture: Effect = (scopes) => [NO_SLOTS, ...scopes];

/** Puts the value that was gathered since `beginCapture` in `slot`. */
export const endCapture =
  (slot: string): Effect =>
  ([{ [VALUE]: value, ...others }, slots = NO_SLOTS, ...outer]) => [
    combine(slots, value === undefined ? others : { [slot]: value, ...others }),
    ...outer,
  ];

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
