import { CARDINALS } from './english/numbers.js';
import { rootOf, stemOf } from './english/spelling.js';
import { VERBS } from './english/verbs.js';
import type { Nameable } from './message.js';
import { isDigits, keyOf, marksOf, parse } from './text/sentence.js';

const NONE: readonly number[] = [];

function add(map: Map<string, number[]>, key: string, index: number): void {
  const indices = map.get(key);
  if (!indices) map.set(key, [index]);
  else if (indices.at(-1) !== index) indices.push(index);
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
  private readonly names = new Map<string, number[]>();
  private readonly stems = new Map<string, number[]>();
  private readonly badges = new Map<string, number[]>();
  private readonly sortedNames: readonly string[];

  static of(list: readonly Nameable[]): NameIndex {
    let index = NameIndex.built.get(list);
    if (!index) NameIndex.built.set(list, (index = new NameIndex(list)));
    return index;
  }

  private constructor(readonly list: readonly Nameable[]) {
    let numbered = 0;
    list.forEach(({ label, aliases = [], badge }, index) => {
      const { key, words } = this.addName(label, index);
      add(this.labels, key, index);
      if (words.some(isDigits)) numbered++;
      for (const alias of aliases) this.addName(alias, index);
      if (badge) add(this.badges, parse(badge).words.join(''), index);
    });
    this.size = list.length;
    this.hasNumbers = numbered > 0;
    this.isNumbered = this.hasNumbers && numbered === list.length;
    this.sortedNames = [...this.names.keys()].sort();
  }

  get hasBadges(): boolean {
    return this.badges.size > 0;
  }

  labelled(key: string): readonly number[] {
    return this.labels.get(key) ?? NONE;
  }

  /** The entries with this label or, failing that, this alias. */
  named(key: string): readonly number[] {
    return this.labels.get(key) ?? this.names.get(key) ?? NONE;
  }

  badged(word: string): readonly number[] {
    return this.badges.get(word) ?? NONE;
  }

  /** The entries that have this word in a name. "Five" finds "Grade 5". */
  holding(word: string): readonly number[] {
    const found = this.stems.get(stemOf(word)) ?? this.stems.get(rootOf(word) ?? '');
    if (found) return found;
    const number = CARDINALS.get(word);
    return number === undefined ? NONE : (this.stems.get(String(number)) ?? NONE);
  }

  vocabulary(): string[] {
    return [...this.stems.keys()];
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
    let low = 0;
    let high = this.sortedNames.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.sortedNames[middle] ?? '') <= key) low = middle + 1;
      else high = middle;
    }
    return low > 0 ? this.sortedNames[low - 1] : undefined;
  }

  private addName(name: string, index: number): { key: string; words: readonly string[] } {
    const { words } = parse(name);
    const key = keyOf(words) || marksOf(name);
    add(this.names, key, index);
    for (const word of words) {
      add(this.stems, stemOf(word), index);
      // "Check" is a request of its own, and no way to say Checking.
      const root = rootOf(word);
      if (root && !VERBS.has(root)) add(this.stems, root, index);
    }
    return { key, words };
  }
}

/** The indices in both lists, which are in ascending order. */
export function common(a: readonly number[], b: readonly number[]): readonly number[] {
  if (a === b) return a;
  let at = 0;
  return a.filter((index) => {
    while ((b[at] ?? Infinity) < index) at++;
    return b[at] === index;
  });
}
