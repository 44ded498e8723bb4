import { codeAt } from '../text/code-at.js';
import { DistinctWords, type HeldWord } from './distinct-words.js';

/** The numbers that `cells` holds for each word. `PREVIOUS` leads to the word before it in its bin. */
const TEXT = 0;
const START = 1;
const END = 2;
const FAMILY = 3;
const PREVIOUS = 4;
const FIELDS = 5;
/** As a place, that of no word. As an end, that of a word that has been taken. */
const NOWHERE = 0;
/** In a bin, in place of its last word. */
const TAKEN = -1;
/** So that most words of a message find their bin empty. */
const FEWEST_BINS = 128;

/**
 * Words that nobody has asked for yet. Each is only a place in a text, in the bin of its family. So a megabyte of
 * labels makes no strings, and a message reads just the few bins that it could match.
 */
export class WordBins {
  private readonly texts: string[] = [];
  /** The entry of the list that each text belongs to. */
  private readonly indices: number[] = [];
  private readonly binCount: number;
  /** First the place of each bin's last word, and then the words. */
  private cells: Int32Array;
  private used: number;
  private takenWords = 0;

  constructor(expectedWords: number) {
    this.used = this.binCount = 1 << (31 - Math.clz32(expectedWords + FEWEST_BINS));
    this.cells = new Int32Array(this.binCount + FIELDS * expectedWords);
  }

  /** Gives the number by which to add the text's words. */
  addText(text: string, index: number): number {
    this.indices.push(index);
    return this.texts.push(text) - 1;
  }

  addWord(text: number, start: number, end: number, family: number): void {
    if (this.used + FIELDS > this.cells.length) this.grow();
    const { cells, used } = this;
    const bin = this.binOf(family);
    cells[used + TEXT] = text;
    cells[used + START] = start;
    cells[used + END] = end;
    cells[used + FAMILY] = family;
    cells[used + PREVIOUS] = this.cell(bin);
    cells[bin] = used;
    this.used += FIELDS;
  }

  /** Whether a word of this family may ever have been added. */
  mayKnow(family: number): boolean {
    return this.cell(this.binOf(family)) !== NOWHERE;
  }

  /** Whether one may still be there to take. */
  mayHold(family: number): boolean {
    return this.cell(this.binOf(family)) > NOWHERE;
  }

  /** Takes out the words of a family, and of any others in its bin. Each comes with its entries, in list order. */
  take(family: number): readonly HeldWord[] {
    const { cells, texts } = this;
    const bin = this.binOf(family);
    const distinct = new DistinctWords();
    for (let at = cells[bin] ?? NOWHERE; at > NOWHERE; at = cells[at + PREVIOUS] ?? NOWHERE) {
      const number = cells[at + TEXT] ?? 0;
      const { indices } = distinct.at(texts[number] ?? '', cells[at + START] ?? 0, cells[at + END] ?? 0);
      const index = this.indices[number] ?? 0;
      if (indices.length === 0 || indices[indices.length - 1] !== index) indices.push(index);
      cells[at + END] = NOWHERE;
      this.takenWords++;
    }
    cells[bin] = TAKEN;
    for (const { indices } of distinct.words) indices.reverse();
    return distinct.words;
  }

  /**
   * The families of the words that start with `initial`, or have `part` in them. Nothing if more than `limit` are
   * of the first sort.
   */
  familiesWith(initial: number, part: string, limit: number): number[] | undefined {
    if (this.binCount + FIELDS * this.takenWords === this.used) return [];
    const { cells, texts } = this;
    const starting: number[] = [];
    const isListed = new Uint8Array(this.binCount);
    const containing: number[] = [];
    const hasPart = new Array<boolean | undefined>(texts.length);
    for (let at = this.binCount; at < this.used; at += FIELDS) {
      const end = cells[at + END] ?? NOWHERE;
      if (end === NOWHERE) continue;
      const start = cells[at + START] ?? 0;
      const number = cells[at + TEXT] ?? 0;
      const text = texts[number] ?? '';
      if (codeAt(text, start) === initial) {
        const family = this.cell(at + FAMILY);
        if (isListed[this.binOf(family)]) continue;
        isListed[this.binOf(family)] = 1;
        if (starting.push(family) > limit) return undefined;
      } else if (end - start > part.length && (hasPart[number] ??= text.includes(part))) {
        if (text.slice(start, end).includes(part)) containing.push(this.cell(at + FAMILY));
      }
    }
    return [...starting, ...containing];
  }

  private binOf(family: number): number {
    return (family ^ (family >>> 15)) & (this.binCount - 1);
  }

  private cell(at: number): number {
    return this.cells[at] ?? NOWHERE;
  }

  private grow(): void {
    const larger = new Int32Array(2 * this.cells.length);
    larger.set(this.cells);
    this.cells = larger;
  }
}
