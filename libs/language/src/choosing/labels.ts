import { EVERYDAY_WORDS, FUNCTION_WORDS, JOINING_WORDS, LETTER_WORDS, NEGATORS } from '../english/words.js';
import { type NameIndex, common } from '../name-index.js';
import { type Sentence, keyOf } from '../text/sentence.js';
import type { Mention, Strength } from './mention.js';

const isEveryday = (word: string): boolean => FUNCTION_WORDS.has(word) || EVERYDAY_WORDS.has(word);

/** Finds the names of one list in one sentence. */
export class LabelFinder {
  private readonly words: readonly string[];
  private readonly key: string;
  /** Where each word starts in the key, and where the last one ends. */
  private readonly offsets = [0];

  constructor(
    private readonly sentence: Sentence,
    private readonly index: NameIndex,
  ) {
    this.words = sentence.words;
    this.key = keyOf(this.words);
    let offset = 0;
    for (const word of this.words) this.offsets.push((offset += keyOf([word]).length));
  }

  /** The longest label or alias that is spelt out from this word on. */
  wholeAt(start: number): Mention | undefined {
    const offset = this.offsets[start] ?? 0;
    const endOf = (length: number): number => this.offsets.indexOf(offset + length, start);
    const name = this.index.longestNameAt(this.key.slice(offset), (length) => endOf(length) > start);
    if (name === undefined) return undefined;
    const end = endOf(name.length);
    return {
      start,
      end,
      indices: this.index.named(name),
      via: 'label',
      isWhole: true,
      strength: this.strengthOf(start, end),
    };
  }

  /** The longest run of words from this one on that all fit some option, in any order. */
  partAt(start: number): Mention | undefined {
    if (!this.isContent(start)) return undefined;
    let indices = this.index.holding(this.words[start] ?? '');
    if (indices.length === 0) return undefined;
    let end = start + 1;
    for (let at = end; at < this.words.length; at++) {
      const word = this.words[at] ?? '';
      const narrowed = common(indices, this.index.holding(word));
      if (narrowed.length > 0 && this.isContent(at)) [indices, end] = [narrowed, at + 1];
      else if (!JOINING_WORDS.has(word) && (narrowed.length === 0 || NEGATORS.has(word))) break;
    }
    const isFaint = end === start + 1 && isEveryday(this.words[start] ?? '');
    return { start, end, indices, via: 'label', isWhole: false, strength: isFaint ? 'faint' : 'part' };
  }

  private isContent(at: number): boolean {
    const word = this.words[at] ?? '';
    if (!LETTER_WORDS.has(word)) return !FUNCTION_WORDS.has(word);
    return (
      FUNCTION_WORDS.has(this.words[at + 1] ?? '') || this.sentence.clauses.some(({ end }) => end === at + 1)
    );
  }

  private strengthOf(start: number, end: number): Strength {
    const words = this.words.slice(start, end);
    if (words.length <= 2 && words.every(isEveryday)) return 'faint';
    return words.filter((word) => !FUNCTION_WORDS.has(word)).length > 1 ? 'plain' : 'word';
  }
}
