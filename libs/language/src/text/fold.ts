import { codeAt } from './code-at.js';

const NOT_ASCII = /[^ -~]/;
/** Latin, Greek and Cyrillic accents, Hebrew and Arabic vowel points, keycaps, and what is invisible. */
const IGNORED = /[\u0300-\u036f\u05b0-\u05bd\u064b-\u0652\u20e3\p{Default_Ignorable_Code_Point}]/gu;
/** Letters that Unicode does not take apart into a plain letter and an accent. */
const PLAIN: Readonly<Record<string, string>> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
  ς: 'σ',
};

function foldAnyScript(text: string): string {
  return text
    .replace(/[‘’ʼ´]/g, "'")
    .normalize('NFKD')
    .toLowerCase()
    .replace(IGNORED, '')
    .replace(/[ßæœøłđıς]/g, (letter) => PLAIN[letter] ?? letter);
}

/** Latin, Greek and Cyrillic fold a character at a time, which is faster. `null` is no change. */
const REPLACEMENTS = Array.from({ length: 0x483 }, (_, code) => {
  const character = String.fromCharCode(code);
  const folded = foldAnyScript(character);
  return folded === character ? null : folded;
});

/** In lower case, and without accents. */
export function fold(text: string): string {
  const lower = text.toLowerCase();
  if (!NOT_ASCII.test(lower)) return lower;
  let folded = '';
  let copied = 0;
  for (let at = 0, { length } = lower; at < length; at++) {
    const code = codeAt(lower, at);
    if (code < 0x80) continue;
    const replacement = REPLACEMENTS[code];
    if (replacement === undefined) return foldAnyScript(text);
    if (replacement === null) continue;
    folded += lower.slice(copied, at) + replacement;
    copied = at + 1;
  }
  return folded + lower.slice(copied);
}
