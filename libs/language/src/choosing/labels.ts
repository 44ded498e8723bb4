import {
  DEFINITE_ARTICLES,
  EVERYDAY_WORDS,
  FUNCTION_WORDS,
  JOINING_WORDS,
  LETTER_WORDS,
  NEGATORS,
  STRICT_TITLE_OPENERS,
  TITLE_OPENERS,
} from '../english/words.js';
import { MORNING, NUMBER_WORDS, ONE } from '../english/numbers.js';
import { common } from '../names/indices.js';
import type { NameIndex } from '../names/name-index.js';
import { isDigits } from '../text/digits.js';
import { RunningKey } from '../text/key.js';
import type { Sentence } from '../text/sentence.js';
import type { Mention, Strength } from './mention.js';
import { preferTitle } from './titles.js';

/** The most small words that can stand between two words of a label. */
const MAX_GAP = 4;
/** A longer run of a label's words is no coincidence, however common each of them is. */
const MAX_EVERYDAY_WORDS = 3;

const isEveryday = (word: string): boolean => FUNCTION_WORDS.has(word) || EVERYDAY_WORDS.has(word);

const countContent = (words: readonly string[]): number =>
  words.filter((word, at) => !FUNCTION_WORDS.has(word) || (at > 0 && at === words.length - 1)).length;

function strengthOfPart(said: readonly string[]): Strength {
  if (said.length > MAX_EVERYDAY_WORDS) return 'phrase';
  if (said.every((word) => isEveryday(word) && !LETTER_WORDS.has(word))) return 'faint';
  return countContent(said) > 1 ? 'phrase' : 'part';
}

/** Finds the names of one list in one sentence. */
export class LabelFinder {
  private readonly words: readonly string[];
  private readonly key: RunningKey;

  constructor(
    private readonly sentence: Sentence,
    private readonly index: NameIndex,
  ) {
    this.words = sentence.words;
    this.key = new RunningKey(this.words);
  }

  /** The longest label or alias that is spelt out from this word on. */
  wholeAt(start: number): Mention | undefined {
    const name = this.index.names.longestAt(this.key, start);
    if (!name) return undefined;
    const { end, indices } = name;
    return { start, end, indices, via: 'label', isWhole: true, strength: this.strengthOf(start, end) };
  }

  /** The longest run of words from this one on that all fit some option, in any order. */
  partAt(start: number): Mention | undefined {
    const { words } = this;
    const isStrict = STRICT_TITLE_OPENERS.has(words[start] ?? '');
    if (!this.isContent(start) && !isStrict && !TITLE_OPENERS.has(words[start] ?? '')) return undefined;
    let indices: readonly number[] | undefined;
    const isDefinite = DEFINITE_ARTICLES.has(words[start - 1] ?? '');
    let end = start;
    for (let at = start; at < words.length && at - end <= MAX_GAP; at++) {
      const word = words[at] ?? '';
      // "Note book" for Notebook.
      const compound =
        at + 1 < words.length && this.isContent(at + 1)
          ? this.narrow(indices, word + (words[at + 1] ?? ''))
          : [];
      const narrowed = compound.length > 0 ? compound : this.narrow(indices, this.spellingAt(at, indices));
      if (compound.length > 0) at++;
      // In "the red one", the last word is no number.
      if (narrowed.length === 0 || NEGATORS.has(word) || (word === ONE && at > start && isDefinite)) {
        if (!indices || isStrict || !JOINING_WORDS.has(word)) break;
      } else if (this.isContent(at)) {
        [indices, end] = [narrowed, at + 1];
      } else {
        indices = isStrict ? narrowed : (indices ?? narrowed);
      }
    }
    if (!indices || end === start) return undefined;
    const said = words.slice(start, end);
    const fitting = preferTitle(said, indices, this.index);
    return { start, end, indices: fitting, via: 'label', isWhole: false, strength: strengthOfPart(said) };
  }

  private narrow(indices: readonly number[] | undefined, word: string): readonly number[] {
    const holding = this.index.holding(word);
    if (!indices) return holding;
    return holding.length === this.index.size ? indices : common(indices, holding);
  }

  /** "Part 2" for Part Two. Anywhere but straight after a word of that label, "2" stays a number. */
  private spellingAt(at: number, indices: readonly number[] | undefined): string {
    const word = this.words[at] ?? '';
    const spelt = indices && NUMBER_WORDS.get(word);
    if (!spelt || this.narrow(indices, word).length > 0) return word;
    return this.narrow(indices, this.words[at - 1] ?? '').length > 0 ? spelt : word;
  }

  private isContent(at: number): boolean {
    const word = this.words[at] ?? '';
    // "9 am"
    if (word === MORNING && isDigits(this.words[at - 1] ?? '')) return true;
    if (!LETTER_WORDS.has(word)) return !FUNCTION_WORDS.has(word);
    return (
      FUNCTION_WORDS.has(this.words[at + 1] ?? '') || this.sentence.clauses.some(({ end }) => end === at + 1)
    );
  }

  private strengthOf(start: number, end: number): Strength {
    const words = this.words.slice(start, end);
    if (words.length <= 2 && words.every(isEveryday)) return 'faint';
    return countContent(words) > 1 ? 'plain' : 'word';
  }
}
