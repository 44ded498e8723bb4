import { keyMaker, type Spellings } from './keys.js';
import { ARABIC_OR_LATER, CHARACTER, DASH, NUMBER, SYMBOL, WORD } from './lexemes.js';
import { isPause, type Token } from './tokens.js';

/** A text as keys between spaces, with no pauses: " grand cafe room 12 ". */
export interface Spelling {
  /** The same as the `spacedKey` of its tokens. */
  readonly tokens: string;
  /** These differ only in a script without spaces, where a dictionary says which characters make a word. */
  readonly words: string;
}

/** It is for labels, which are many: it makes no tokens, and folds a whole text in one go. */
export type Speller = (text: string) => Spelling;

const patternWith = (characters: string): RegExp =>
  new RegExp([`${WORD}(?: ${WORD})*`, NUMBER, characters, DASH, SYMBOL].join('|'), 'gu');

const [TOKENS, WORDS] = [patternWith(CHARACTER), patternWith(`${CHARACTER}+`)];
const CHARACTERS = new RegExp(`${CHARACTER}+`, 'gu');

/** Only its neighbours make the "~" of "2~4" a dash. A wide hyphen has the key of one wherever it stands. */
const UNUSUAL_DASHES = new RegExp(`[–~〜～−](?<=${DASH})`, 'gu');
const WIDE_HYPHEN = '－';

const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' });

const spaceOut = (characters: string): string =>
  Array.from(segmenter.segment(characters), ({ segment }) => segment).join(' ');

export function speller(spellings: Spellings = {}): Speller {
  const keyOf = keyMaker(spellings);
  const spell = (text: string, pattern: RegExp): string =>
    keyOf(['', ...(text.match(pattern) ?? []), ''].join(' '));
  return (original) => {
    const text = original.replace(UNUSUAL_DASHES, WIDE_HYPHEN);
    const tokens = spell(text, TOKENS);
    const isSpaced = !ARABIC_OR_LATER.test(text) || text.search(CHARACTERS) < 0;
    return { tokens, words: isSpaced ? tokens : spell(text.replace(CHARACTERS, spaceOut), WORDS) };
  };
}

export function spacedKey(tokens: readonly Token[]): string {
  const keys = [''];
  for (const token of tokens) if (!isPause(token)) keys.push(token.key);
  keys.push('');
  return keys.join(' ');
}

/** Keys run together: the same for "Ryan Air" and "ryanair!", but not for "1 2" and "12". */
export const joined = (spaced: string): string => spaced.replace(/(?<!\d) /g, '');

export const joinedKey = (tokens: readonly Token[]): string => joined(spacedKey(tokens));
