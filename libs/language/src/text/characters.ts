import { INFLECTING } from '../english/spelling.js';
import { codeAt } from './code-at.js';

/** What a character is, as bits. Every character is `ANY`. */
export const ANY = 1;
export const LETTER = 2;
export const DIGIT = 4;
export const SYMBOL = 8;
export const SPACE = 16;
export const INFLECTS = 32;
/** It can join more to a word or a number. */
export const JOINER = 64;

const CLASSES: readonly (readonly [kind: number, characters: RegExp])[] = [
  [LETTER, /[\p{L}\p{M}]/u],
  [DIGIT, /\p{N}/u],
  [SYMBOL, /[\p{So}\p{Sc}+<=>←-⇿∀-⋿#%&@]/u],
  [SPACE, /\s/],
  [JOINER, /['+#.,:/-]/],
  [INFLECTS, new RegExp(`[${INFLECTING}]`)],
];

/** By code point, filled in as characters are met. */
const known = new Uint8Array(0x110000);

const isSurrogate = (code: number): boolean => code >= 0xd800 && code <= 0xdfff;

function lookUp(text: string, at: number): number {
  const pair = text.codePointAt(at - 1) ?? 0;
  const code = pair > 0xffff ? pair : (text.codePointAt(at) ?? 0);
  if (isSurrogate(code)) return ANY;
  return (known[code] ||= CLASSES.reduce(
    (kinds, [kind, characters]) => (characters.test(String.fromCodePoint(code)) ? kinds | kind : kinds),
    ANY,
  ));
}

/** The kinds of the character that has `code` at `at`. Both halves of a surrogate pair have those of the pair. */
export function kindsOf(code: number, text: string, at: number): number {
  const kinds = known[code] ?? 0;
  return kinds === 0 ? lookUp(text, at) : kinds;
}

/** Beyond the end of a text there is space. */
export function kindsAt(text: string, at: number): number {
  return at < text.length ? kindsOf(codeAt(text, at), text, at) : SPACE;
}
