import type { Figures } from '@whichone/contract';
import { figuresOf } from './queries/figures.js';
import { type Counts, Tally } from './tally.js';

export interface Distribution {
  readonly sum: number;
  /** How often each value occurred, smallest first. */
  readonly values: readonly (readonly [value: number, count: number])[];
}

/** The figures of all time, as they would be if no session had ever been erased. */
export interface Totals extends Figures {
  readonly turnMs: Distribution;
  readonly modelMs: Distribution;
}

export function totalsOf(counts: Counts): Totals {
  const tally = new Tally(counts);
  const distribution = (measure: string) => ({
    sum: tally.get(measure),
    values: tally.distribution(measure),
  });
  return { ...figuresOf(tally), turnMs: distribution('elapsedMs'), modelMs: distribution('modelMs') };
}
