import { type Fault, fitsIn, isObject } from './kinds.js';
import { LIMITS } from './limits.js';

/**
 * For an object whose keys the host chooses. `z.record` will not do: it passes over a key called `__proto__`,
 * whose value would then be stored unchecked.
 */
export function pairsFault(
  pairs: unknown,
  maxPairs: number,
  faultOf: (key: string, value: unknown) => Fault | undefined,
): Fault | undefined {
  if (!isObject(pairs)) return { reason: 'must be an object' };
  const entries = Object.entries(pairs);
  if (entries.length > maxPairs) return { reason: `must have at most ${maxPairs} pairs` };
  if (entries.some(([key]) => key.trim() === '')) return { reason: 'must not have a blank key' };
  if (entries.flat().some((each) => typeof each === 'string' && !fitsIn(each, LIMITS.label)))
    return { reason: `must have keys and values of at most ${LIMITS.label} characters` };
  return entries.map(([key, value]) => faultOf(key, value)).find(Boolean);
}
