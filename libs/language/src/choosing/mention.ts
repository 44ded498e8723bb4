import type { Pointer } from '../message.js';
import type { Span } from '../text/sentence.js';

/**
 * How plainly the words point at an option. The fainter they are, the more the sentence has to do.
 *
 * - `plain`: "the second one", "option 2", a whole label of several words
 * - `word`: a whole label of one word
 * - `phrase`: several words of a label
 * - `part`: one word of a label
 * - `place`: an ordinal with no noun, "the second"
 * - `faint`: a bare number, a badge, a label such as "After"
 */
export type Strength = 'plain' | 'word' | 'phrase' | 'part' | 'place' | 'faint';

/** Words that could point at options, whether or not the sentence means them to. */
export interface Mention extends Span {
  /** The options that fit. None, for a position past the end. */
  readonly indices: readonly number[];
  readonly via: Pointer;
  readonly isWhole: boolean;
  readonly strength: Strength;
}
