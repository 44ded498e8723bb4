import { CARDINALS } from './english/numbers.js';
import { rootOf, stemOf } from './english/spelling.js';
import { VERBS } from './english/verbs.js';
import type { Nameable } from './message.js';
import { isDigits } from './text/digits.js';
import { keyOf, marksOf, parse } from './text/sentence.js';
import { WordMemo } from './text/word-memo.js';

const NONE: readonly number[] = [];
const MAX_RIVALS = 600;
/** A list this long repeats its words, so that it pays to read each of them once. */
const LONG_LIST = 16;

/** A name or a word of one, as read: its part of the name's key, and the entries under each of its stems. */
interface Piece {
  readonly key: string;
  readonly hasNumber: boolean;
  readonly holders: readonly number[][];
}

function append(indices: number[], index: number): void {
  if (indices[indices.length - 1] !== index) indices.push(index);
}

/** Returns the entries that are now under `key`. */
function add(map: Map<string, number[]>, key: string, index: number): number[] {
  let indices = map.get(key);
  if (indices) append(indices, index);
  else map.set(key, (indices = [index]));
  return indices;
}

function sharedLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a.charCodeAt(length) === b.charCodeAt(length)) length++;
  return length;
}

/** The labels, aliases and badges of one list, ready to be looked up. Every answer is in list order. */
export class NameIndex {
  private static readonly built = new WeakMap<readonly Nameable[], NameIndex>();

  readonly size: number;
  /** Every label holds a number, so that a bare number may be meant as one of those. */
  readonly isNumbered: boolean;
  readonly hasNumbers: boolean;
  private readonly labels = new Map<string, number[]>();
  private aliases: Map<string, number[]> | undefined;
  private readonly stems = new Map<string, number[]>();
  private badges: Map<string, number[]> | undefined;
  private sortedNames: readonly string[] | undefined;

  static of(list: readonly Nameable[]): NameIndex {
    let index = NameIndex.built.get(list);
    if (!index) NameIndex.built.set(list, (index = new NameIndex(list)));
    return index;
  }

  private constructor(readonly list: readonly Nameable[]) {
    const memo = list.length >= LONG_LIST ? new WordMemo<Piece>() : undefined;
    let numbered = 0;
    list.forEach(({ label, aliases = [], badge }, index) => {
      if (this.addName(this.labels, label, index, memo)) numbered++;
      for (const alias of aliases)
        this.addName((this.aliases ??= new Map<string, number[]>()), alias, index, memo);
      if (badge) add((this.badges ??= new Map<string, number[]>()), parse(badge).words.join(''), index);
    });
    this.size = list.length;
    this.hasNumbers = numbered > 0;
    this.isNumbered = this.hasNumbers && numbered === list.length;
  }

  get hasBadges(): boolean {
    return this.badges !== undefined;
  }

  labelled(key: string): readonly number[] {
    return this.labels.get(key) ?? NONE;
  }

  /** The entries with this label or, failing that, this alias. */
  named(key: string): readonly number[] {
    return this.labels.get(key) ?? this.aliases?.get(key) ?? NONE;
  }

  badged(word: string): readonly number[] {
    return this.badges?.get(word) ?? NONE;
  }

  /** The entries that have this word in a name. "Five" finds "Grade 5". */
  holding(word: string): readonly number[] {
    if (this.size === 0) return NONE;
    const found = this.stems.get(stemOf(word)) ?? this.stems.get(rootOf(word) ?? '');
    if (found) return found;
    const number = CARDINALS.get(word);
    return number === undefined ? NONE : (this.stems.get(String(number)) ?? NONE);
  }

  /** The words that `typed` could be a slip for, or a part of. None in a list so crowded that it would be a guess. */
  rivalsOf(typed: string): readonly string[] {
    const rivals: string[] = [];
    for (const stem of this.stems.keys()) {
      if (stem.charCodeAt(0) === typed.charCodeAt(0) || (stem.length > typed.length && stem.endsWith(typed)))
        rivals.push(stem);
      if (rivals.length > MAX_RIVALS) return [];
    }
    return rivals;
  }

  /** The longest name that `key` starts with, among those whose length `fits`. */
  longestNameAt(key: string, fits: (length: number) => boolean): string | undefined {
    for (let prefix = key; prefix;) {
      const name = this.lastNameUpTo(prefix);
      if (name === undefined) break;
      const shared = sharedLength(name, prefix);
      if (shared === name.length && fits(shared)) return name;
      prefix = prefix.slice(0, Math.max(0, Math.min(shared, name.length - 1)));
    }
    return undefined;
  }

  private lastNameUpTo(key: string): string | undefined {
    this.sortedNames ??= [...this.labels.keys(), ...(this.aliases?.keys() ?? [])].sort();
    let low = 0;
    let high = this.sortedNames.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.sortedNames[middle] ?? '') <= key) low = middle + 1;
      else high = middle;
    }
    return low > 0 ? this.sortedNames[low - 1] : undefined;
  }

  /** Returns whether the name holds a number. */
  private addName(
    names: Map<string, number[]>,
    name: string,
    index: number,
    memo?: WordMemo<Piece>,
  ): boolean {
    const read = (text: string): Piece => this.addPiece(text, index);
    let key = '';
    let hasNumber = false;
    for (const piece of memo?.readingsOf(name, read) ?? [read(name)]) {
      key += piece.key;
      hasNumber ||= piece.hasNumber;
      for (const indices of piece.holders) append(indices, index);
    }
    add(names, key || marksOf(name), index);
    return hasNumber;
  }

  private addPiece(text: string, index: number): Piece {
    const { words } = parse(text);
    const holders = words.map((word) => add(this.stems, stemOf(word), index));
    for (const word of words) {
      // "Check" is a request of its own, and no way to say Checking.
      const root = rootOf(word);
      if (root && !VERBS.has(root)) holders.push(add(this.stems, root, index));
    }
    return { key: keyOf(words), hasNumber: words.some(isDigits), holders };
  }
}

/** For readings that hold whatever the list. */
export const NO_LIST = NameIndex.of([]);

/** The indices in both lists, which are in ascending order. */
export function common(a: readonly number[], b: readonly number[]): readonly number[] {
  if (a === b || b.length === 0) return b;
  let at = 0;
  return a.filter((index) => {
    while ((b[at] ?? Infinity) < index) at++;
    return b[at] === index;
  });
}
