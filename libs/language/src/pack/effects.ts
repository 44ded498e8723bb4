import { VALUE, type Slots } from './pattern.js';

/** What has been gathered within the innermost `{slot:name}`, or else in the whole pattern. */
export interface Scope {
  readonly value: Slots[string] | undefined;
  readonly slots: Slots;
  readonly outer: Scope | undefined;
}

/** What a part of a pattern does to the slots. */
export type Effect = (scope: Scope) => Scope;

export const NO_SLOTS: Slots = {};

export const EMPTY_SCOPE: Scope = { value: undefined, slots: NO_SLOTS, outer: undefined };

export function fill({ [VALUE]: added, ...others }: Slots): Effect {
  const given = Object.keys(others).length > 0 ? others : NO_SLOTS;
  return ({ value, slots, outer }) => ({
    value: added === undefined ? value : sum(value, added),
    slots: combine(slots, given),
    outer,
  });
}

/** With no value so far it gives `factor`, as "hundred" is "one hundred". */
export const times =
  (factor: number): Effect =>
  ({ value = 1, slots, outer }) => ({ value: Math.round(Number(value) * factor), slots, outer });

export const beginCapture: Effect = (outer) => ({ value: undefined, slots: NO_SLOTS, outer });

/** Puts the value that was gathered since `beginCapture` in `slot`. */
export const endCapture =
  (slot: string): Effect =>
  ({ value, slots, outer = EMPTY_SCOPE }) => {
    const isValue = slot === VALUE && value !== undefined;
    const captured = isValue || value === undefined ? slots : { [slot]: value, ...slots };
    return {
      value: isValue ? sum(outer.value, value) : outer.value,
      slots: combine(outer.slots, captured),
      outer: outer.outer,
    };
  };

function combine(slots: Slots, added: Slots): Slots {
  if (slots === NO_SLOTS) return added;
  if (added === NO_SLOTS) return slots;
  const combined = { ...slots };
  for (const [slot, value] of Object.entries(added)) combined[slot] = sum(slots[slot], value);
  return combined;
}

/** Numbers in the same slot add up, which is how "twenty one" is 21. */
const sum = (before: Slots[string] | undefined, added: Slots[string]): Slots[string] =>
  typeof added === 'number' && typeof before === 'number' ? before + added : added;
