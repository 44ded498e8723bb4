import { isPause } from '../text/tokens.js';
import { NO_SLOTS } from './effects.js';
import { numeral, wildcard, type Part } from './parts.js';
import { VALUE, type Slots } from './pattern.js';

/** The named patterns that every pack has, and that patterns alone could not say. */
export const BUILT_IN: ReadonlyMap<string, Part> = new Map([
  ['word', wildcard((token) => (isPause(token) ? undefined : NO_SLOTS))],
  ['digits', numeral([VALUE], (key) => (/^\d+$/.test(key) ? { [VALUE]: Number(key) } : undefined))],
  ['amount', numeral([VALUE], amountOf)],
  ['year', numeral(['year'], (key) => (/^20\d\d$/.test(key) ? { year: Number(key) } : undefined))],
  ['clock', numeral(['hour', 'minute', 'exact'], (key) => clockOf(key, ':'))],
  ['dottedClock', numeral(['hour', 'minute', 'exact'], (key) => clockOf(key, '.'))],
  ['date', numeral(['year', 'month', 'day'], dateOf)],
]);

/** The names of the months and of the weekdays, as patterns. A pack adds to them with `words` of the same name. */
export function calendarWords(locale: string): Record<string, string> {
  const namesOf = (part: 'month' | 'weekday', count: number, dateOf: (index: number) => number): string => {
    const format = new Intl.DateTimeFormat(locale, { [part]: 'long', timeZone: 'UTC' });
    return Array.from({ length: count }, (_, at) => `${format.format(dateOf(at))} {${at + 1}}`).join(' | ');
  };
  return {
    month: namesOf('month', 12, (index) => Date.UTC(2024, index, 1)),
    // That year began on a Monday.
    weekday: namesOf('weekday', 7, (index) => Date.UTC(2024, 0, index + 1)),
  };
}

/** "1,234.50" and "1.234,50". Prices have no third decimal, so three digits after a mark are thousands. */
function amountOf(key: string): Slots | undefined {
  if (/^\d+$/.test(key)) return { [VALUE]: Number(key) };
  const [, whole, cents = '0'] = /^(\d+|\d{1,3}(?:[.,]\d{3})+)(?:[.,](\d\d?))?$/.exec(key) ?? [];
  return whole === undefined ? undefined : { [VALUE]: Number(`${whole.replace(/\D/g, '')}.${cents}`) };
}

/** "07:15" is in the morning, but "7:15" may be in the evening. */
function clockOf(key: string, separator: string): Slots | undefined {
  const [, hour = '', mark, minute] = /^([01]?\d|2[0-3])([:.])([0-5]\d)$/.exec(key) ?? [];
  if (mark !== separator) return undefined;
  return { hour: Number(hour), minute: Number(minute), ...(hour.startsWith('0') && { exact: 1 }) };
}

/** "2026-03-04" and "25/03". Nothing for "03/04", which may be in March or in April. */
function dateOf(key: string): Slots | undefined {
  const numbers = key.split(/[-/.]/).map(Number);
  if (/^\d{4}([-/])\d\d?\1\d\d?$/.test(key)) {
    const [year = 0, month = 0, day = 0] = numbers;
    return { year, month, day };
  }
  if (!/^\d\d?(?:\/\d\d?(?:\/\d{4})?|\.\d\d?\.\d{4})$/.test(key)) return undefined;
  const [one = 0, other = 0, year] = numbers;
  // Nobody who writes dots puts the month first.
  if (key.includes('.'))
    return other <= 12 && one <= 31 ? { year: year ?? 0, month: other, day: one } : undefined;
  const [month, day] = [Math.min(one, other), Math.max(one, other)];
  const isCertain = month <= 12 && day <= 31 && (day > 12 || day === month);
  return isCertain ? { month, day, ...(year !== undefined && { year }) } : undefined;
}
