const SLOT = 16;
const OBJECT = 32;
const WORTH_REMEMBERING = 4096;

/** Lists and catalogs are shared between a session's states, so each is walked once. */
const heavyArrays = new WeakMap<object, number>();

/** Roughly the bytes that immutable JSON takes in memory, without serialising it. */
export function weigh(value: unknown): number {
  if (typeof value === 'string') return SLOT + value.length;
  if (typeof value !== 'object' || value === null) return SLOT;
  if (!Array.isArray(value)) return weighObject(value as Record<string, unknown>);

  const remembered = heavyArrays.get(value);
  if (remembered !== undefined) return remembered;
  let weight = OBJECT;
  for (const item of value) weight += weigh(item);
  if (weight >= WORTH_REMEMBERING) heavyArrays.set(value, weight);
  return weight;
}

function weighObject(object: Readonly<Record<string, unknown>>): number {
  let weight = OBJECT;
  for (const key in object) weight += weigh(object[key]);
  return weight;
}
