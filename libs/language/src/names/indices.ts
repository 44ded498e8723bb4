// Sets of a list's entries, as their indices in ascending order.

export const NONE: readonly number[] = [];

export function common(a: readonly number[], b: readonly number[]): readonly number[] {
  if (a === b || b.length === 0) return b;
  const both: number[] = [];
  let at = 0;
  for (const index of a) {
    while (at < b.length && (b[at] ?? 0) < index) at++;
    if (at < b.length && b[at] === index) both.push(index);
  }
  return both;
}

export const ascending = (indices: readonly number[]): number[] =>
  [...new Set(indices)].sort((a, b) => a - b);

export const union = (a: readonly number[], b: readonly number[]): number[] => ascending(a.concat(b));
