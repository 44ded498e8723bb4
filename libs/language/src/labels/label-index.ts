import { spacedName, wordsOf } from '@whichone/facts';
import type { Nameable } from '../message.js';
import type { Language } from '../pack/language.js';
import { remembered } from '../remembered.js';
import { isPause, joinedKey, type Token } from '../text/tokens.js';
import { Postings } from './postings.js';

/** A label or an alias. */
export interface Name {
  readonly option: number;
  readonly pauses: number;
}

/** The options of one list, by what a message may call them. */
export interface LabelIndex {
  /** By their tokens run together. */
  readonly names: ReadonlyMap<string, readonly Name[]>;
  /** The lengths that those keys have. */
  readonly lengths: readonly number[];
  /** By the stem of each word of a label or an alias. */
  readonly words: Postings;
  /** The same for descriptions and facts. */
  readonly details: Postings;
  /** By the numbers that `words` has in another spelling: the 7 of "07" and of "7:30". */
  readonly numbers: Postings;
  readonly badges: Postings;
  /** The names of numeric facts, by stem: "stops" for "1 stop". */
  readonly measures: ReadonlyMap<string, string>;
  /** For each option, the keys of its names' tokens between spaces, to see which follow each other. */
  readonly spelt: readonly string[];
  /** For each option, the number printed beside it. Nothing if the options have none. */
  readonly printed: readonly (number | undefined)[] | undefined;
}

/** "2. Transfer", "4) Help" */
const PRINTED_NUMBER = /^\s*\(?(\d{1,3})[.)]\s+(?=\S)/;

export const indexOf = remembered((language: Language, options: readonly Nameable[]): LabelIndex => {
  const names = new Map<string, Name[]>();
  const [words, details, numbers, badges] = [new Postings(), new Postings(), new Postings(), new Postings()];

  function addName(text: string, option: number): string {
    const bare = text.slice(PRINTED_NUMBER.exec(text)?.[0].length);
    const tokens = language.tokenizeRuns(bare);
    add(names, tokens, option);
    if (bare !== text) add(names, language.tokenizeRuns(text), option);
    words.postEach(stemsIn(language, bare, tokens), option);
    for (const { type, key } of tokens) {
      if (type === 'number' && (key.startsWith('0') || key.includes(':')))
        numbers.post(key.replace(/^0(?=\d)|:\d\d$/g, ''), option);
    }
    return spacedKey(tokens);
  }

  const spelt = options.map(({ label, aliases, description, badge, facts }, option) => {
    if (description) details.postEach(stemsIn(language, description), option);
    if (facts) for (const text of wordsOf(facts)) details.postEach(stemsIn(language, text), option);
    if (badge !== undefined && !/^\d+$/.test(badge)) badges.post(joinedKey(language.tokenize(badge)), option);
    return aliases
      ? [label, ...aliases].map((text) => addName(text, option)).join('\n')
      : addName(label, option);
  });
  const [measures, printed] = [measuresOf(language, options), printedNumbers(options)];
  return {
    names,
    lengths: lengthsOf(names.keys()),
    words,
    details,
    numbers,
    badges,
    measures,
    spelt,
    printed,
  };
});

function lengthsOf(keys: Iterable<string>): number[] {
  const lengths: number[] = [];
  for (const { length } of keys) if (length > 0 && !lengths.includes(length)) lengths.push(length);
  return lengths;
}

export function spacedKey(tokens: readonly Token[]): string {
  const keys = [''];
  for (const token of tokens) if (!isPause(token)) keys.push(token.key);
  keys.push('');
  return keys.join(' ');
}

const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' });

/** The stems of a text's words. Where a script has no spaces, a dictionary says where they end. */
export function stemsIn(language: Language, text: string, tokens = language.tokenizeRuns(text)): string[] {
  const isUnspaced = tokens.some(({ type }) => type === 'character');
  const starts = isUnspaced && new Set(Array.from(segmenter.segment(text), ({ index }) => index));
  const stems: string[] = [];
  for (const { type, key, from } of tokens) {
    if (type === 'character' && starts && !starts.has(from)) stems.push(`${stems.pop() ?? ''}${key}`);
    else if (type === 'word') for (const word of wordsOfRun(key)) stems.push(language.stemOf(word));
    else if (type !== 'pause') stems.push(key);
  }
  return stems;
}

const wordsOfRun = (run: string): string[] => (run.includes(' ') ? run.split(' ') : [run]);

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

function add(names: Map<string, Name[]>, tokens: readonly Token[], option: number): void {
  const key = joinedKey(tokens);
  const name = { option, pauses: tokens.filter(isPause).length };
  const namesakes = names.get(key);
  if (namesakes) namesakes.push(name);
  else names.set(key, [name]);
}
