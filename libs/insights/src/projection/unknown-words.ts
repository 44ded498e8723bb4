import type { WordRole, WordSpan } from '@whichone/contract';
import { searchableText } from '../fold-text.js';

/** A message with more is about something else, and a longer word is a link or a key: no pack will learn those. */
const MOST_WORDS = 12;
const LONGEST_WORD = 40;
const WORD = /[\p{L}\p{N}\p{So}](?:\S*[\p{L}\p{M}\p{N}\p{So}])?/gu;

export const stretchesOf = (text: string, words: readonly WordSpan[], role: WordRole): string[] =>
  words.filter((span) => span[2] === role).map(([from, to]) => text.slice(from, to));

/** Each word that the reader could not account for, once, in lower case and less the punctuation around it. */
export function unknownWordsOf(text: string, words: readonly WordSpan[]): string[] | undefined {
  const spellings = new Map<string, string>();
  for (const piece of stretchesOf(text, words, 'unknown').join(' ').split(/\s+/)) {
    const word = piece.length <= LONGEST_WORD ? piece.match(WORD)?.[0] : undefined;
    if (word) spellings.set(searchableText(word), word.toLowerCase());
    if (spellings.size > MOST_WORDS) return undefined;
  }
  return spellings.size > 0 ? [...spellings.values()] : undefined;
}
