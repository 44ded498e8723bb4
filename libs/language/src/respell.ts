import { APPROVAL_WORDS, YES } from './english/approval.js';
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
const MAX_WORDS = 12;
const LETTERS = /^\p{L}{4,30}$/u;

const WORD_LISTS = [FUNCTION_WORDS, EVERYDAY_WORDS, VERBS, CARDINALS, ORDINALS, LOOKALIKES];
const PATTERNS = [BEFORE.wanting, AFTER.praise, YES, STOP];

/** A word of the grammar is meant as it stands. */
export const isKnownWord = (word: string): boolean =>
  WORD_LISTS.some((list) => list.has(word)) || PATTERNS.some((pattern) => pattern.knows(word));

/** The sentence with its typos of the vocabulary put right, if it has any. */
export function correct(
  sentence: Sentence,
  vocabularyOf: () => readonly string[],
  isRight: (word: string) => boolean = isKnownWord,
): Sentence | undefined {
  if (sentence.words.length > MAX_WORDS) return undefined;
  let vocabulary: readonly string[] | undefined;
  const words = sentence.words.map((word) => {
    if (word.length < 4 || isRight(word) || !LETTERS.test(word)) return word;
    vocabulary ??= vocabularyOf();
    const stem = stemOf(word);
    return (
      intendedWord(word, vocabulary) ?? (stem === word ? undefined : intendedWord(stem, vocabulary)) ?? word
    );
  });
  return words.some((word, at) => word !== sentence.words[at]) ? { ...sentence, words } : undefined;
}

/** Puts right the typos of a list's names, of positions, and of the words that choose. */
export function respell(sentence: Sentence, index: NameIndex): Sentence | undefined {
  return correct(
    sentence,
    () => [...index.vocabulary(), ...POSITION_WORDS, ...APPROVAL_WORDS],
    (word) => isKnownWord(word) || index.holding(word).length > 0,
  );
}
