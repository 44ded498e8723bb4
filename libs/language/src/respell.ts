import { APPROVAL_WORDS, YES } from './english/approval.js';
import { AFTER } from './english/after-mention.js';
import { BEFORE } from './english/before-mention.js';
import { STOP } from './english/controls.js';
import { CARDINALS, LOOKALIKES, ORDINALS, POSITION_WORDS } from './english/numbers.js';
import { stemOf } from './english/spelling.js';
import { VERBS } from './english/verbs.js';
import { EVERYDAY_WORDS, FUNCTION_WORDS } from './english/words.js';
import type { NameIndex } from './names/name-index.js';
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
  const choosing = CHOOSING_WORDS.get(word.charAt(0)) ?? [];
  const vocabulary = index.size > 0 ? index.stems.rivalsOf(word).concat(choosing) : choosing;
  if (vocabulary.length === 0) return word;
  const stem = stemOf(word);
  return (
    intendedWord(word, vocabulary) ?? (stem === word ? undefined : intendedWord(stem, vocabulary)) ?? word
  );
}

/** Puts the typos of one sentence right: those of a list's names, of positions and of approval. */
export class Respeller {
  private unknownWords: readonly string[] | undefined;
  private last: { readonly index: NameIndex; readonly respelt: Sentence | undefined } | undefined;

  constructor(private readonly sentence: Sentence) {}

  /** Nothing if the sentence has no typo. */
  respell(index: NameIndex): Sentence | undefined {
    if (this.last?.index !== index) this.last = { index, respelt: this.respelt(index) };
    return this.last.respelt;
  }

  private respelt(index: NameIndex): Sentence | undefined {
    const { words, clauses } = this.sentence;
    if (words.length > MAX_WORDS) return undefined;
    this.unknownWords ??= words.filter((word) => !KNOWN_WORDS.has(word) && LETTERS.test(word));
    const unknown = this.unknownWords.filter((word) => index.holding(word).length === 0);
    if (unknown.length > MAX_UNKNOWN_WORDS) return undefined;
    const meant = unknown.map((word) => intended(word, index));
    if (meant.every((word, at) => word === unknown[at])) return undefined;
    return { words: words.map((word) => meant[unknown.indexOf(word)] ?? word), clauses };
  }
}
