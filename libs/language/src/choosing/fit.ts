import type { Pointer, Pointing } from '../message.js';
import type { Indices } from '../sets.js';

/** The options that a name fits. */
export interface Fit extends Pointing {
  /**
   * - `these`: one option, or all of a group such as "the first two"
   * - `some`: one of these is meant, but the words do not say which, or do not say it for certain
   * - `out_of_range`, `no_match`: the list has no such option
   */
  readonly kind: 'these' | 'some' | 'out_of_range' | 'no_match';
  readonly indices: Indices;
}

export const these = (via: Pointer, indices: Indices, isWhole = false): Fit => ({
  kind: 'these',
  via,
  indices,
  isWhole,
});
export const some = (via: Pointer, indices: Indices, isWhole = false): Fit => ({
  kind: 'some',
  via,
  indices,
  isWhole,
});

export const OUT_OF_RANGE: Fit = { kind: 'out_of_range', via: 'position', indices: [], isWhole: false };
export const NO_MATCH: Fit = { kind: 'no_match', via: 'fact', indices: [], isWhole: false };

/** Certain if exactly one option fits. */
export function narrowedTo(via: Pointer, indices: Indices, isWhole = false): Fit {
  return indices.length === 1 ? these(via, indices, isWhole) : some(via, indices, isWhole);
}
