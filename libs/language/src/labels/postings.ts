import type { Indices } from '../sets.js';
import { hashOf } from './hash.js';

const END = -1;
const MANY_OPTIONS = 8;

/**
 * The options that have each word. It is a hash table of places in their texts: a `Map` would keep a string
 * for every word, which makes the largest lists up to a third slower.
 */
export class Postings {
  /** Words are numbered in order. For each: its option, where it starts, and the one before it in its bin. */
  private readonly options: number[];
  private readonly starts: number[];
  private readonly earlier: number[];
  private readonly lastInBin: number[];
  private count = 0;
  /** The words that many options have, whose bins are long to walk. */
  private common: Map<string, Indices> | undefined;

  /** @param texts for each option, its words, each with a space after it */
  constructor(
    private readonly texts: readonly string[],
    private readonly stemOf: (word: string) => string,
  ) {
    // Arrays that grow are copied, and the largest lists would spend a tenth of their time on that.
    const room = 1 + texts.reduce((count, text) => count + spacesIn(text), 0);
    this.options = new Array<number>(room);
    this.starts = new Array<number>(room);
    this.earlier = new Array<number>(room);
    this.lastInBin = new Array<number>(room);
    texts.forEach((text, option) => {
      for (let from = 0, to = text.indexOf(' '); to >= 0; from = to + 1, to = text.indexOf(' ', from))
        if (to > from) this.post(stemOf(text.slice(from, to)), option, from);
    });
  }

  /** In displayed order. */
  get(stem: string): Indices | undefined {
    if (this.count === 0) return undefined;
    const known = this.common?.get(stem);
    if (known) return known;
    const holders: number[] = [];
    for (let word = this.lastInBin[this.binOf(stem)] ?? END; word !== END; word = this.earlier[word] ?? END) {
      const option = this.options[word] ?? 0;
      if (option !== holders.at(-1) && this.stemAt(word) === stem) holders.push(option);
    }
    holders.reverse();
    if (holders.length >= MANY_OPTIONS) (this.common ??= new Map()).set(stem, holders);
    return holders.length > 0 ? holders : undefined;
  }

  /** The stems of the words with this first letter, however often each comes. */
  stemsFrom(initial: string): string[] {
    const stems: string[] = [];
    for (let word = 0; word < this.count; word++)
      if (this.textAt(word)[this.starts[word] ?? 0] === initial) stems.push(this.stemAt(word));
    return stems;
  }

  private post(stem: string, option: number, start: number): void {
    const [word, bin] = [this.count++, this.binOf(stem)];
    this.options[word] = option;
    this.starts[word] = start;
    this.earlier[word] = this.lastInBin[bin] ?? END;
    this.lastInBin[bin] = word;
  }

  private textAt(word: number): string {
    return this.texts[this.options[word] ?? 0] ?? '';
  }

  private stemAt(word: number): string {
    const [text, from] = [this.textAt(word), this.starts[word]];
    return this.stemOf(text.slice(from, text.indexOf(' ', from)));
  }

  private binOf(stem: string): number {
    return hashOf(stem) % this.lastInBin.length;
  }
}

function spacesIn(text: string): number {
  let count = 0;
  for (let at = text.indexOf(' '); at >= 0; at = text.indexOf(' ', at + 1)) count++;
  return count;
}

const asItIs = (word: string): string => word;
const NO_POSTINGS = new Postings([], asItIs);

/** Most lists have no badges or descriptions, and share one empty table. */
export const postingsOf = (texts: readonly string[], stemOf = asItIs): Postings =>
  texts.some(Boolean) ? new Postings(texts, stemOf) : NO_POSTINGS;
