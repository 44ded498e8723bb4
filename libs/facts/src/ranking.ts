import type { Facts } from './facts.js';

/** "the second cheapest" */
export interface Ranking {
  /** `price`, `time` (with the date, if there is one), or the name of a number. */
  readonly by: string;
  readonly order: 'least' | 'most';
  /** Counts from 1. */
  readonly rank: number;
}

const MINUTES_A_DAY = 24 * 60;

/**
 * The indices of the options at that rank: several in a tie. Nothing if they cannot be put in order, because one
 * lacks the fact or has it in another unit.
 */
export function ranked(options: readonly Facts[], { by, order, rank }: Ranking): number[] | undefined {
  const values = valuesOf(options, by);
  if (!values?.every((value) => value !== undefined)) return undefined;
  const wanted = values.toSorted((one, other) => (order === 'least' ? one - other : other - one))[rank - 1];
  return values.flatMap((value, index) => (value === wanted ? index : []));
}

function valuesOf(options: readonly Facts[], by: string): (number | undefined)[] | undefined {
  if (by === 'price') return amountsOf(options);
  return by === 'time' ? momentsOf(options) : options.map(({ numbers }) => numbers.get(by));
}

function amountsOf(options: readonly Facts[]): (number | undefined)[] | undefined {
  const prices = options.map(({ price }) => price);
  const currencies = new Set(prices.flatMap((price) => price?.currency ?? []));
  const periods = new Set(prices.map((price) => price?.per));
  return currencies.size > 1 || periods.size > 1 ? undefined : prices.map((price) => price?.amount);
}

function momentsOf(options: readonly Facts[]): (number | undefined)[] | undefined {
  if (options.every(({ date, weekday }) => !date && weekday === undefined)) {
    return options.map(({ time }) => time);
  }
  const hasTimes = options.every(({ time }) => time !== undefined);
  const days = datesInOrder(options) ?? weekdaysInOrder(options);
  return days?.map((day, index) => day * MINUTES_A_DAY + (hasTimes ? (options[index]?.time ?? 0) : 0));
}

function datesInOrder(options: readonly Facts[]): number[] | undefined {
  const dates = options.flatMap(({ date }) => date ?? []);
  if (dates.length < options.length) return undefined;
  const hasYears = dates.every(({ year }) => year !== undefined);
  const months = dates.map(({ month }) => month);
  // With no year, January may come after December.
  if (!hasYears && Math.max(...months) - Math.min(...months) > 6) return undefined;
  return dates.map(({ year = 0, month, day }) => ((hasYears ? year : 0) * 12 + month) * 31 + day);
}

/** Friday may be before Monday or after it, so weekdays count only if the list has them in the week's order. */
function weekdaysInOrder(options: readonly Facts[]): number[] | undefined {
  const days = options.flatMap(({ weekday }) => weekday ?? []);
  const isInOrder = days.every((day, index) => day >= (days[index - 1] ?? 0));
  return days.length === options.length && isInOrder ? days : undefined;
}
