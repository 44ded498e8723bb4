import type { Condition, Ranking } from '@whichone/facts';
import type { Slots } from '../pack/pattern.js';
import type { Text } from './text.js';

const HOUR = 60;
const DAY = 24 * HOUR;

export function numberIn(slots: Slots, name: string): number | undefined {
  const value = slots[name];
  return typeof value === 'number' ? value : undefined;
}

export function textIn(slots: Slots, name: string): string | undefined {
  const value = slots[name];
  return typeof value === 'string' ? value : undefined;
}

/** French writes 12.50 as "12€50". What follows "12 € 500" is no cents, so that is no price. */
export function priceIn(slots: Slots): number | undefined {
  const [price, cents] = [numberIn(slots, 'price'), numberIn(slots, 'cents')];
  if (price === undefined || cents === undefined) return price;
  return cents < 100 ? (price * 100 + cents) / 100 : undefined;
}

/** The minutes since midnight that a time could be, the literal one first. */
export function timesOf(slots: Slots): number[] | undefined {
  const [hour, minute = 0, before = 0] = ['hour', 'minute', 'before'].map((name) => numberIn(slots, name));
  if (hour === undefined) return undefined;
  if (hour > 24 || minute >= HOUR) return [];
  const half = textIn(slots, 'half');
  const isOfTheDay = hour > 12 || hour === 0 || (slots.exact === 1 && !half);
  const eitherHalf = half ? [(hour % 12) + (half === 'pm' ? 12 : 0)] : [hour, hour + 12];
  return (isOfTheDay ? [hour] : eitherHalf).map((each) => (each * HOUR + minute - before + DAY) % DAY);
}

/** What a phrase of the kind `fact` asks of an option. Nothing if that cannot be told, as of "tomorrow" with no time zone. */
export function conditionsOf(slots: Slots, { dayFromNow }: Text): Condition[] | undefined {
  const [from, until, weekday, year, month, day, inDays, amount] = [
    ...['from', 'until', 'weekday', 'year', 'month', 'day', 'inDays', 'amount'],
  ].map((name) => numberIn(slots, name));
  const [price, times, name] = [priceIn(slots), timesOf(slots), textIn(slots, 'of')];

  const conditions: Condition[] = [];
  if (price !== undefined)
    conditions.push({ fact: 'price', amount: price, currency: textIn(slots, 'currency') });
  if (times) conditions.push({ fact: 'time', times });
  if (from !== undefined && until !== undefined) conditions.push({ fact: 'period', from, until });
  if (weekday !== undefined) conditions.push({ fact: 'weekday', weekday });
  if ((month ?? day) !== undefined) conditions.push({ fact: 'date', year, month, day });
  if (name !== undefined && amount !== undefined) conditions.push({ fact: 'number', name, value: amount });
  if (inDays === undefined) return conditions;
  return dayFromNow && [...conditions, { fact: 'date', ...dayFromNow(inDays) }];
}

export function rankingOf(slots: Slots): Ranking | undefined {
  const order = slots.most === undefined ? 'least' : 'most';
  const by = textIn(slots, order);
  return by === undefined ? undefined : { by, order, rank: numberIn(slots, 'rank') ?? 1 };
}
