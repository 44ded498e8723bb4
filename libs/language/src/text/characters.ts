import { INFLECTING } from '../english/spelling.js';

/** What a character is, as bits. Every character is `ANY`. */
export const [ANY, LETTER, DIGIT, SYMBOL, SPACE, INFLECTS] = [1, 2, 4, 8, 16, 32];

const CLASSES: readonly (readonly [kind: number, characters: RegExp])[] = [
  [LETTER, /[\p{L}\p{M}]/u],
  [DIGIT, /\p{N}/u],
  [SYMBOL, /[\p{So}\p{Sc}+<=>←-⇿∀-⋿#%&@]/u],
  [SPACE, /\s/],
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

/** Beyond either end of a text there is space. */
export function kindsAt(text: string, at: number): number {
  return at >= 0 && at < text.length ? kindsOf(text.charCodeAt(at), text, at) : SPACE;
}
