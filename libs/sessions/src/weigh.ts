const SLOT = 16;
const OBJECT = 32;
const WORTH_REMEMBERING = 4096;

/** Lists and catalogs are shared between a session's states, so each is walked once. */
const heavyArrays = new WeakMap<object, number>();

/** Roughly the bytes that immutable JSON takes in memory, without serialising it. */
export function weigh(value: unknown): number {
  if (typeof value === 'string') return SLOT + value.length;
  if (typeof value !== 'object' || value === null) return SLOT;
  if (!Array.isArray(value)) return weighAll(Object.values(value));

  const remembered = heavyArrays.get(value);
  if (remembered !== undefined) return remembered;
  const weight = weighAll(value);
  if (weight >= WORTH_REMEMBERING) heavyArrays.set(value, weight);
  return weight;
}

function weighAll(values: readonly unknown[]): number {
  let weight = OBJECT;
  for (const value of values) weight += weigh(value);
  return weight;
}
