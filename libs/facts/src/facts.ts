import { dayOf, weekdayOf, type Day } from './calendar.js';

/** What a host says of an option. */
export type GivenFacts = Readonly<Record<string, string | number | boolean>>;

export interface Price {
  readonly amount: number;
  readonly currency?: string | undefined;
  /** "month", in "$10 a month" */
  readonly per?: string | undefined;
}

/** What is known of one option, and can be compared. */
export interface Facts {
  readonly price?: Price | undefined;
  /** Minutes since midnight. */
  readonly time?: number | undefined;
  readonly date?: Day | undefined;
  /** 1 is Monday. */
  readonly weekday?: number | undefined;
  /** `duration`, `distance`, `rating`, and any other that the host names. */
  readonly numbers: ReadonlyMap<string, number>;
}

/** One thing that a text says: a price, a time, or part of a date. */
export type WrittenFact = Omit<Facts, 'numbers'>;

/** `texts` are what the label and the description say, in that order. Given facts win over both. */
export function factsOf(given: GivenFacts, texts: readonly (readonly WrittenFact[])[]): Facts {
  const written = <Key extends keyof WrittenFact>(key: Key): NonNullable<WrittenFact[Key]>[] =>
    texts.map((facts) => facts.flatMap((fact) => fact[key] ?? [])).find(({ length }) => length > 0) ?? [];

  const date = typeof given.date === 'string' ? dayOf(given.date) : theOnly(written('date'));
  return {
    price: priceOf(given, theOnly(written('price'))),
    // Of "07:15 to 09:50", people say when it starts.
    time: typeof given.time === 'string' ? minutesOf(given.time) : written('time')[0],
    date,
    weekday: (date && weekdayOf(date)) ?? theOnly(written('weekday')),
    numbers: new Map(
      Object.entries(given).flatMap(([name, value]) => (typeof value === 'number' ? [[name, value]] : [])),
    ),
  };
}

/** The words that pick an option as its label's do: its texts, and the names of what is true of it. */
export function wordsOf(given: GivenFacts): string[] {
  return Object.entries(given).flatMap(([name, value]) => {
    if (value === true) return spacedName(name);
    return typeof value === 'string' && !['time', 'date', 'currency'].includes(name) ? value : [];
  });
}

/** "freeCancellation" is "free Cancellation". */
export function spacedName(name: string): string {
  return name.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ');
}

function priceOf({ price, currency }: GivenFacts, written: Price | undefined): Price | undefined {
  if (typeof price !== 'number') return written;
  return {
    amount: price,
    currency: typeof currency === 'string' ? currency.toUpperCase() : written?.currency,
  };
}

function minutesOf(time: string): number {
  const [hour = 0, minute = 0] = time.split(':').map(Number);
  return hour * 60 + minute;
}

/** "Was €100, now €80" has no one price. */
function theOnly<Value>(values: readonly Value[]): Value | undefined {
  return new Set(values.map((value) => JSON.stringify(value))).size === 1 ? values[0] : undefined;
}
