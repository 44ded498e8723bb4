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
    texts
      .find((facts) => facts.some((fact) => fact[key] !== undefined))
      ?.flatMap((fact) => fact[key] ?? []) ?? [];
  const numbers = new Map<string, number>();
  for (const [name, value] of Object.entries(given)) if (typeof value === 'number') numbers.set(name, value);

  const date = typeof given.date === 'string' ? dayOf(given.date) : theOnly(written('date'));
  return {
    price: priceOf(given, theOnly(written('price'))),
    // Of "07:15 to 09:50", people say when it starts.
    time: typeof given.time === 'string' ? minutesOf(given.time) : written('time')[0],
    date,
    weekday: (date && weekdayOf(date)) ?? theOnly(written('weekday')),
    numbers,
  };
}

const NOT_WORDS = new Set(['time', 'date', 'currency']);

/** The words that pick an option as its label's do: its texts, and the names of what is true of it. */
export function wordsOf(given: GivenFacts): string[] {
  const words: string[] = [];
  for (const [name, value] of Object.entries(given)) {
    if (value === true) words.push(spacedName(name));
    else if (typeof value === 'string' && !NOT_WORDS.has(name)) words.push(value);
  }
  return words;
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
  return parseInt(time) * 60 + Number(time.slice(-2));
}

/** "Was €100, now €80" has no one price. */
function theOnly<Value>(values: readonly Value[]): Value | undefined {
  if (values.length < 2) return values[0];
  return new Set(values.map((value) => JSON.stringify(value))).size === 1 ? values[0] : undefined;
}
