/** The members of a union as a list. The compiler refuses one that misses a member. */
export function keysOf<Union extends string>(members: Record<Union, true>): readonly Union[] {
  return Object.keys(members) as Union[];
}
