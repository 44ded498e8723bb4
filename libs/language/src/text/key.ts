import { isDigits } from './digits.js';
import { fold } from './fold.js';
import { hashOf, hashWith, shifted } from './hash.js';

/** Numbers stay apart: "1 2" is not "12". */
const AFTER_NUMBER = ' ';

/** Words run together, so that spacing does not matter. */
export function keyOf(words: readonly string[]): string {
  return words.reduce((key, word) => (isDigits(word) ? key + word + AFTER_NUMBER : key + word), '');
}

/** Stands in for the key of a text that has no words, such as "?" or "***". */
export const marksOf = (text: string): string => fold(text).replace(/\s+/g, '');

/** The key by which a message and a name are compared, given the text's words. */
export const keyOfText = (text: string, words: readonly string[]): string => keyOf(words) || marksOf(text);

/** The hash and the length of a key, worked out word by word without making the key. */
export class KeyPrint {
  hash = 0;
  length = 0;

  addWord(word: string): void {
    this.add(hashOf(word), word.length, isDigits(word));
  }

  add(hash: number, length: number, isNumber: boolean): void {
    this.hash = (shifted(this.hash, length) + hash) | 0;
    this.length += length;
    if (!isNumber) return;
    this.hash = hashWith(this.hash, AFTER_NUMBER.charCodeAt(0));
    this.length++;
  }
}

/** The key of a sentence, which gives the hash of any run of its words in constant time. */
export class RunningKey {
  /** Both are of the key up to each word, and then of all of it. */
  private readonly hashes = [0];
  private readonly offsets = [0];
  /** The word that starts at each offset, or 0. */
  private readonly boundaries: number[];

  constructor(readonly words: readonly string[]) {
    const print = new KeyPrint();
    for (const word of words) {
      print.addWord(word);
      this.hashes.push(print.hash);
      this.offsets.push(print.length);
    }
    this.boundaries = new Array<number>(print.length + 1).fill(0);
    this.offsets.forEach((offset, word) => (this.boundaries[offset] = word));
  }

  /** Where the run of words from `start` ends whose key has this length, if there is such a run. */
  endOfRun(start: number, length: number): number | undefined {
    const offset = (this.offsets[start] ?? 0) + length;
    const end = offset < this.boundaries.length ? (this.boundaries[offset] ?? 0) : 0;
    return end > start ? end : undefined;
  }

  hashOfRun(start: number, end: number): number {
    const length = (this.offsets[end] ?? 0) - (this.offsets[start] ?? 0);
    return ((this.hashes[end] ?? 0) - shifted(this.hashes[start] ?? 0, length)) | 0;
  }
}
