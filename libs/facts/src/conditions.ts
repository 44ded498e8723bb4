import type { Day } from './calendar.js';
import type { Facts } from './facts.js';

const HOUR = 60;

/** What a message asks of an option. */
export type Condition =
  | { readonly fact: 'price'; readonly amount: number; readonly currency?: string | undefined }
  /** Any of these minutes since midnight: "half past two" is two of them. */
  | { readonly fact: 'time'; readonly times: readonly number[] }
  /** In hours. A night runs past midnight. */
  | { readonly fact: 'period'; readonly from: number; readonly until: number }
  | { readonly fact: 'weekday'; readonly weekday: number }
  | ({ readonly fact: 'date' } & Partial<Day>)
  | { readonly fact: 'number'; readonly name: string; readonly value: number };

/** Nothing if the option does not have the fact. */
export function meets(facts: Facts, condition: Condition): boolean | undefined {
  const { price, time, date, weekday, numbers } = facts;
  switch (condition.fact) {
    case 'price':
      return price && price.amount === condition.amount && agree(price.currency, condition.currency);
    case 'time':
      return time === undefined ? undefined : condition.times.includes(time);
    case 'period':
      return time === undefined ? undefined : isWithin(time / HOUR, condition.from, condition.until);
    case 'weekday':
      return weekday === undefined ? undefined : weekday === condition.weekday;
    case 'date':
      return date && (['year', 'month', 'day'] as const).every((part) => agree(date[part], condition[part]));
    case 'number':
      return numbers.has(condition.name) ? numbers.get(condition.name) === condition.value : undefined;
  }
}

/** "7pm" comes near to 19:05. */
export function comesNear({ time }: Facts, condition: Condition): boolean {
  return condition.fact === 'time' && time !== undefined && condition.times.includes(time - (time % HOUR));
}

function agree<Value>(one: Value | undefined, other: Value | undefined): boolean {
  return one === undefined || other === undefined || one === other;
}

function isWithin(hour: number, from: number, until: number): boolean {
  return from < until ? hour >= from && hour < until : hour >= from || hour < until;
}

/** Whether what a text says of an option is true of it, as far as both have a price, a time or a date. */
export function agreement(
  facts: Facts,
  { price, time, date, weekday }: Facts,
): 'same' | 'different' | 'none' {
  const verdicts = [
    price && meets(facts, { fact: 'price', amount: price.amount, currency: price.currency }),
    time === undefined ? undefined : meets(facts, { fact: 'time', times: [time] }),
    date && meets(facts, { fact: 'date', ...date }),
    weekday === undefined ? undefined : meets(facts, { fact: 'weekday', weekday }),
  ];
  if (verdicts.includes(false)) return 'different';
  return verdicts.includes(true) ? 'same' : 'none';
}
