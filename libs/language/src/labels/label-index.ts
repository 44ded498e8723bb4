import { spacedName, wordsOf } from '@whichone/facts';
import type { Nameable } from '../message.js';
import type { Language } from '../pack/language.js';
import { remembered } from '../remembered.js';
import { joined, type Spelling } from '../text/spelling.js';
import { Name, Names } from './names.js';
import { postingsOf, type Postings } from './postings.js';

/** The options of one list, by what a message may call them. */
export interface LabelIndex {
  readonly names: Names;
  /** By the stem of each word of a label or an alias. */
  readonly words: Postings;
  /** The same for descriptions and facts. */
  readonly details: Postings;
  readonly badges: Postings;
  /** The names of numeric facts, by stem: "stops" for "1 stop". */
  readonly measures: ReadonlyMap<string, string>;
  /** For each option, the keys of each name's tokens on a line, to see which follow each other. */
  readonly spelt: readonly string[];
  /** For each option, the number printed beside it. Nothing if the options have none. */
  readonly printed: readonly (number | undefined)[] | undefined;
}

/** "2. Transfer", "4) Help" */
const PRINTED_NUMBER = /^\s*\(?(\d{1,3})[.)]\s+(?=\S)/;

export const indexOf = remembered((language: Language, options: readonly Nameable[]): LabelIndex => {
  const names = new Names();

  function addName(text: string, option: number): Spelling {
    const bare = text.slice(PRINTED_NUMBER.exec(text)?.[0].length);
    const spelling = language.spell(bare);
    names.add(new Name(option, bare, spelling.tokens));
    if (bare !== text) names.add(new Name(option, text, language.spell(text).tokens));
    return spelling;
  }

  const spellings = options.map(({ label, aliases = [] }, option) =>
    aliases.reduce((all, alias) => both(all, addName(alias, option)), addName(label, option)),
  );
  const words = spellings.map((spelling) => spelling.words);
  const details = options.map((option) => detailsOf(language, option));
  const badges = options.map((option) => badgeOf(language, option));
  return {
    names,
    words: postingsOf(words, language.stemOf),
    details: postingsOf(details, language.stemOf),
    badges: postingsOf(badges),
    measures: measuresOf(language, options),
    spelt: spellings.map(({ tokens }) => tokens),
    printed: printedNumbers(options),
  };
});

const both = (one: Spelling, other: Spelling): Spelling => ({
  tokens: `${one.tokens}\n${other.tokens}`,
  words: one.words + other.words,
});

function detailsOf(language: Language, { description, facts }: Nameable): string {
  let words = description ? language.spell(description).words : '';
  if (facts) for (const text of wordsOf(facts)) words += language.spell(text).words;
  return words;
}

/** One with a number in it is never a single word. */
function badgeOf(language: Language, { badge }: Nameable): string {
  const key = badge === undefined ? '' : joined(language.spell(badge).tokens);
  return key === '' || key.includes(' ') ? '' : `${key} `;
}

export const stemsIn = (language: Language, text: string): string[] =>
  language.spell(text).words.match(/[^ ]+/g)?.map(language.stemOf) ?? [];

function printedNumbers(options: readonly Nameable[]): (number | undefined)[] | undefined {
  const numbers = options.map(({ label, badge }) => {
    const digits = (badge && /^\(?(\d{1,3})[.)]?$/.exec(badge)?.[1]) || PRINTED_NUMBER.exec(label)?.[1];
    return digits === undefined ? undefined : Number(digits);
  });
  return numbers.some((number) => number !== undefined) ? numbers : undefined;
}

const NO_MEASURES: LabelIndex['measures'] = new Map();

function measuresOf(language: Language, options: readonly Nameable[]): LabelIndex['measures'] {
  if (!options.some(({ facts }) => facts)) return NO_MEASURES;
  const names = new Set<string>();
  for (const { facts = {} } of options)
    for (const name in facts) if (typeof facts[name] === 'number') names.add(name);
  return new Map([...names].map((name) => [stemsIn(language, spacedName(name)).join(''), name]));
}
