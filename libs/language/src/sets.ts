/** Sets of options, as their indices. */
export type Indices = readonly number[];

export const NONE: Indices = [];

export function common(one: Indices, ...others: readonly Indices[]): Indices {
  return others.reduce((kept, other) => {
    const members = new Set(other);
    return kept.filter((index) => members.has(index));
  }, one);
}

/** In displayed order. */
export function anyOf(...sets: readonly Indices[]): Indices {
  return [...new Set(sets.flat())].sort((one, other) => one - other);
}

export function without(indices: Indices, excluded: Indices): Indices {
  return indices.filter((index) => !excluded.includes(index));
}

export function indicesWhere<Item>(items: readonly Item[], holds: (item: Item) => unknown): Indices {
  return items.flatMap((item, index) => (holds(item) ? index : []));
}

/** From `from` up to `to`. */
export function range(from: number, to: number): Indices {
  return Array.from({ length: Math.max(0, to - from) }, (_, offset) => from + offset);
}
