import { spacedName, wordsOf } from '@whichone/facts';
import type { Nameable } from '../message.js';
import type { Language } from '../pack/language.js';
import { remembered } from '../remembered.js';
import type { Indices } from '../sets.js';
import { isPause, joinedKey, type Token } from '../text/tokens.js';

/** A label or an alias. */
export interface Name {
  readonly option: number;
  /** Its tokens run together. */
  readonly key: string;
  readonly pauses: number;
}

/** The options of one list, by what a message may call them. */
export interface LabelIndex {
  /** By the first character of their keys. */
  readonly names: ReadonlyMap<string, readonly Name[]>;
  /** By the stem of each word of a label or an alias. */
  readonly words: ReadonlyMap<string, Indices>;
  /** The same for descriptions and facts. */
  readonly details: ReadonlyMap<string, Indices>;
  /** By each number in a label or an alias, and by the hour of each time. */
  readonly numbers: ReadonlyMap<string, Indices>;
  readonly badges: ReadonlyMap<string, Indices>;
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
  const [words, details, numbers, badges] = [postings(), postings(), postings(), postings()];
  const measured = new Set<string>();
  const stemsOf = (text: string): string[] => stemsIn(language, text, language.tokenize(text));

  const spelt = options.map(({ label, aliases = [], description = '', badge, facts = {} }, option) => {
    const lines = [label, ...aliases].map((text) => {
      const bare = text.replace(PRINTED_NUMBER, '');
      const tokens = language.tokenize(bare);
      const name = nameOf(tokens, option);
      for (const each of [name, ...(bare === text ? [] : [nameOf(language.tokenize(text), option)])]) {
        add(names, each.key.charAt(0), each);
      }
      for (const stem of stemsIn(language, bare, tokens)) post(words, stem, option);
      for (const { type, key } of tokens) {
        if (type === 'number') post(numbers, key.replace(/^0(?=\d)|:\d\d$/g, ''), option);
      }
      return spacedKey(tokens);
    });
    for (const text of [description, ...wordsOf(facts)]) {
      for (const stem of stemsOf(text)) post(details, stem, option);
    }
    if (badge !== undefined && !/^\d+$/.test(badge))
      post(badges, joinedKey(language.tokenize(badge)), option);
    for (const name in facts) if (typeof facts[name] === 'number') measured.add(name);
    return lines.join('\n');
  });
  const measures = new Map([...measured].map((name) => [stemsOf(spacedName(name)).join(''), name]));
  return { names, words, details, numbers, badges, measures, spelt, printed: printedNumbers(options) };
});

export function spacedKey(tokens: readonly Token[]): string {
  let spaced = ' ';
  for (const token of tokens) if (!isPause(token)) spaced += `${token.key} `;
  return spaced;
}

const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' });

/** The stems of a text's words. Where a script has no spaces, a dictionary says where they end. */
export function stemsIn(language: Language, text: string, tokens: readonly Token[]): string[] {
  const isUnspaced = tokens.some(({ type }) => type === 'character');
  const starts = isUnspaced && new Set(Array.from(segmenter.segment(text), ({ index }) => index));
  const stems: string[] = [];
  for (const { type, key, from } of tokens) {
    if (type === 'character' && starts && !starts.has(from)) stems.push(`${stems.pop() ?? ''}${key}`);
    else if (type !== 'pause') stems.push(type === 'word' ? language.stemOf(key) : key);
  }
  return stems;
}

function nameOf(tokens: readonly Token[], option: number): Name {
  return { option, key: joinedKey(tokens), pauses: tokens.filter(isPause).length };
}

function printedNumbers(options: readonly Nameable[]): (number | undefined)[] | undefined {
  const numbers = options.map(({ label, badge = '' }) => {
    const digits = /^\(?(\d{1,3})[.)]?$/.exec(badge)?.[1] ?? PRINTED_NUMBER.exec(label)?.[1];
    return digits === undefined ? undefined : Number(digits);
  });
  return numbers.some((number) => number !== undefined) ? numbers : undefined;
}

type Postings = Map<string, number[]>;

const postings = (): Postings => new Map();

function post(into: Postings, key: string, option: number): void {
  const options = into.get(key);
  if (!options) into.set(key, [option]);
  else if (options.at(-1) !== option) options.push(option);
}

function add<Value>(lists: Map<string, Value[]>, key: string, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}
