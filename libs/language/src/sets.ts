/** Sets of options, as their indices. */
export type Indices = readonly number[];

export const NONE: Indices = [];

export function common(one: Indices, ...others: readonly Indices[]): Indices {
  return others.reduce((kept, other) => {
    const isMember = membersOf([other]);
    return kept.filter((index) => isMember[index]);
  }, one);
}

/** In displayed order. */
export function anyOf(...sets: readonly Indices[]): Indices {
  return indicesWhere(membersOf(sets), Boolean);
}

export function without(indices: Indices, excluded: Indices): Indices {
  const isExcluded = membersOf([excluded]);
  return indices.filter((index) => !isExcluded[index]);
}

function membersOf(sets: readonly Indices[]): boolean[] {
  const isMember: boolean[] = [];
  for (const set of sets) for (const index of set) isMember[index] = true;
  return isMember;
}

export function indicesWhere<Item>(items: readonly Item[], holds: (item: Item) => unknown): Indices {
  const indices: number[] = [];
  items.forEach((item, index) => holds(item) && indices.push(index));
  return indices;
}

/** From `from` up to `to`. */
export function range(from: number, to: number): Indices {
  const indices: number[] = [];
  // Counted, since a huge `from` plus one is itself.
  for (let offset = 0; offset < to - from; offset++) indices.push(from + offset);
  return indices;
}
