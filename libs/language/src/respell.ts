import { YES } from './english/approval.js';
import { AFTER, BEFORE } from './english/choosing.js';
import { STOP } from './english/controls.js';
import { CARDINALS, LOOKALIKES, ORDINALS, POSITION_WORDS } from './english/numbers.js';
import { stemOf } from './english/spelling.js';
import { VERBS } from './english/verbs.js';
import { EVERYDAY_WORDS, FUNCTION_WORDS } from './english/words.js';
import type { NameIndex } from './name-index.js';
import type { Sentence } from './text/sentence.js';
import { intendedWord } from './text/typos.js';

/** Longer messages are sentences of their own, in which a near miss is more likely another word. */
const MAX_WORDS = 8;
const LETTERS = /^\p{L}{4,30}$/u;

const WORD_LISTS = [FUNCTION_WORDS, EVERYDAY_WORDS, VERBS, CARDINALS, ORDINALS, LOOKALIKES];
const PATTERNS = [BEFORE.wanting, AFTER.praise, YES, STOP];

/** A word of the grammar is meant as it stands. */
export const isKnownWord = (word: string): boolean =>
  WORD_LISTS.some((list) => list.has(word)) || PATTERNS.some((pattern) => pattern.knows(word));

/** The sentence with its typos of names and positions put right, if it has any. */
export function respell(sentence: Sentence, index: NameIndex): Sentence | undefined {
  if (sentence.words.length > MAX_WORDS) return undefined;
  let vocabulary: string[] | undefined;
  const words = sentence.words.map((word) => {
    if (isKnownWord(word) || !LETTERS.test(word) || index.holding(word).length > 0) return word;
    vocabulary ??= [...index.vocabulary(), ...POSITION_WORDS];
    const stem = stemOf(word);
    return (
      intendedWord(word, vocabulary) ?? (stem === word ? undefined : intendedWord(stem, vocabulary)) ?? word
    );
  });
  return words.some((word, at) => word !== sentence.words[at]) ? { ...sentence, words } : undefined;
}
