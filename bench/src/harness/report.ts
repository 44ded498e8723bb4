import { median } from './statistics.js';

export interface Plan {
  readonly rounds: number;
  /** Of load, in each round. */
  readonly seconds: number;
  /** Multiplies the number of sessions and turns in the large measures. */
  readonly scale: number;
  /** A folder of JSON Lines files of `{options, utterance}`, to time in place of the benchmark's own messages. */
  readonly messages?: string;
}

export interface Goal {
  readonly text: string;
  isMet(value: number): boolean;
}

export interface Figure {
  readonly name: string;
  readonly samples: readonly number[];
  readonly goal?: Goal;
}

export type Measure = (plan: Plan) => Promise<Figure[]>;

export const atLeast = (bound: number): Goal => ({ text: `≥ ${bound}`, isMet: (value) => value >= bound });
export const atMost = (bound: number): Goal => ({ text: `≤ ${bound}`, isMet: (value) => value <= bound });

export function figure(name: string, samples: number | readonly number[], goal?: Goal): Figure {
  return { name, samples: typeof samples === 'number' ? [samples] : samples, goal };
}

const { format } = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

/** In Markdown, as the manual has it. */
export function table(figures: readonly Figure[]): string {
  const rows = figures.map(({ name, samples, goal }) => [
    name,
    format(median(samples)),
    samples.length > 1 ? `${format(Math.min(...samples))} to ${format(Math.max(...samples))}` : '',
    goal ? `${goal.text}: ${goal.isMet(median(samples)) ? 'met' : '**not met**'}` : '',
  ]);
  return [['Measure', 'Median', 'Range', 'Goal'], ['---', '---:', '---:', '---'], ...rows]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
}
