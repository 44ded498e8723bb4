import { APPROVAL_WORDS, YES } from './english/approval.js';
import { AFTER } from './english/after-mention.js';
import { BEFORE } from './english/before-mention.js';
import { STOP } from './english/controls.js';
import { CARDINALS, LOOKALIKES, ORDINALS, POSITION_WORDS } from './english/numbers.js';
import { stemOf } from './english/spelling.js';
import { VERBS } from './english/verbs.js';
import { EVERYDAY_WORDS, FUNCTION_WORDS } from './english/words.js';
import type { NameIndex } from './name-index.js';
import { wordsOf } from './text/pattern-syntax.js';
import type { Sentence } from './text/sentence.js';
import { intendedWord } from './text/typos.js';

/** Longer messages are sentences of their own, in which a near miss is more likely another word. */
const MAX_WORDS = 12;
const MAX_UNKNOWN_WORDS = 3;
const LETTERS = /^\p{L}{4,30}$/u;

const KNOWN_WORDS = new Set([
  ...[FUNCTION_WORDS, EVERYDAY_WORDS, VERBS, LOOKALIKES, CARDINALS, ORDINALS].flatMap((list) => [
    ...list.keys(),
  ]),
  ...[BEFORE.wanting, AFTER.praise, AFTER.keeping, YES, STOP].flatMap(({ source }) => [...wordsOf(source)]),
]);

/** A word of the grammar is meant as it stands. */
export const isKnownWord = (word: string): boolean => KNOWN_WORDS.has(word);

const CHOOSING_WORDS = new Map<string, string[]>();
for (const word of [...POSITION_WORDS, ...APPROVAL_WORDS]) {
  CHOOSING_WORDS.set(word.charAt(0), [...(CHOOSING_WORDS.get(word.charAt(0)) ?? []), word]);
}

function intended(word: string, index: NameIndex): string {
  const initial = word.charAt(0);
  const vocabulary = [...index.rivalsOf(word), ...(CHOOSING_WORDS.get(initial) ?? [])];
  const stem = stemOf(word);
  return (
    intendedWord(word, vocabulary) ?? (stem === word ? undefined : intendedWord(stem, vocabulary)) ?? word
  );
}

/** The sentence with its typos put right, if it has any: those of the list's names, of positions and of approval. */
export function respell(sentence: Sentence, index: NameIndex): Sentence | undefined {
  if (sentence.words.length > MAX_WORDS) return undefined;
  const unknown = sentence.words.filter(
    (word) => !KNOWN_WORDS.has(word) && LETTERS.test(word) && index.holding(word).length === 0,
  );
  if (unknown.length === 0 || unknown.length > MAX_UNKNOWN_WORDS) return undefined;
  const words = sentence.words.map((word) => (unknown.includes(word) ? intended(word, index) : word));
  return words.some((word, at) => word !== sentence.words[at]) ? { ...sentence, words } : undefined;
}
