import { factsOf, type Facts, type WrittenFact } from '@whichone/facts';
import type { Nameable } from '../message.js';
import type { Language } from '../pack/language.js';
import type { Slots } from '../pack/pattern.js';
import { contains, type Phrase } from '../pack/phrases.js';
import { numberIn, priceIn, textIn, timesOf } from '../reading/slots.js';
import { remembered } from '../remembered.js';
import { range } from '../sets.js';
import type { Token } from '../text/tokens.js';

/** Labels write their facts as messages do, so the same patterns read both. */
export const factsOfOptions = remembered(
  (languages: readonly Language[], options: readonly Nameable[]): Facts[] =>
    options.map(({ label, description = '', facts = {} }) =>
      factsOf(facts, [writtenIn(label, languages), writtenIn(description, languages)]),
    ),
);

/** A host may write "Mon 2:30 PM" to a user who writes Spanish, so the language that reads most of it counts. */
function writtenIn(text: string, languages: readonly Language[]): WrittenFact[] {
  if (text === '') return [];
  // Phrases may overlap, as the "12€" and "€50" that English finds in "12€50" do.
  const lengthOf = (phrases: readonly Phrase[]): number =>
    new Set(phrases.flatMap(({ from, to }) => range(from, to))).size;
  return languages
    .map((language) => {
      const tokens = language.tokenize(text);
      return longestOf(language.findFacts(tokens).filter(statesAFact)).filter(
        (phrase) => !isPartOfAPrice(phrase, tokens),
      );
    })
    .reduce((best, phrases) => (lengthOf(phrases) > lengthOf(best) ? phrases : best))
    .map(({ slots }) => writtenFact(slots));
}

/** "The 3rd", "tonight" and "cheapest" say nothing by themselves. A duration keeps "5h10" from being a time. */
function statesAFact({ slots }: Phrase): boolean {
  const { price, currency, hour, minute, half, exact, month, day, weekday, of } = slots;
  return Boolean(
    (price !== undefined && currency) ||
    (hour !== undefined && (minute ?? half ?? exact) !== undefined) ||
    (month && day) ||
    weekday ||
    of === 'duration',
  );
}

/** The 200 of "1 200 €" and the 1.2 of "$1.2M" would make the dearest option the cheapest. */
function isPartOfAPrice({ from, to, slots }: Phrase, tokens: readonly Token[]): boolean {
  if (slots.price === undefined) return false;
  const [before, first, last, after] = [from - 1, from, to - 1, to].map((at) => tokens[at]);
  const hasSuffix = last?.type === 'number' && after?.type === 'word' && after.from === last.to;
  return hasSuffix || areThousands(before, first) || areThousands(last, after);
}

const areThousands = (one?: Token, next?: Token): boolean =>
  /^\d{1,3}$/.test(one?.key ?? '') && /^\d{3}(?!\d)/.test(next?.key ?? '');

function longestOf(phrases: readonly Phrase[]): Phrase[] {
  const kept: Phrase[] = [];
  for (const phrase of phrases.toSorted((one, other) => one.from - other.from || other.to - one.to)) {
    const last = kept.at(-1);
    if (!last || !contains(last, phrase)) kept.push(phrase);
  }
  return kept;
}

function writtenFact(slots: Slots): WrittenFact {
  const [amount, month, day] = [priceIn(slots), numberIn(slots, 'month'), numberIn(slots, 'day')];
  return {
    price:
      amount === undefined
        ? undefined
        : { amount, currency: textIn(slots, 'currency'), per: textIn(slots, 'per') },
    time: timesOf(slots)?.[0],
    date: month && day ? { year: numberIn(slots, 'year'), month, day } : undefined,
    weekday: numberIn(slots, 'weekday'),
  };
}
