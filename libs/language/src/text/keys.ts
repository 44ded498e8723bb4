import { ARABIC_OR_LATER, THOUSANDS } from './lexemes.js';

/** A language's other ways to write the same thing, such as "ue" for a German "ü". The keys must be letters. */
export type Spellings = Readonly<Record<string, string>>;

const NEEDS_FOLDING = /[^\0-\x7f]|'/;
const SEPARATORS = new RegExp(THOUSANDS, 'g');

/** Gives the key of a token, or those of many with spaces between them. */
export function keyMaker(spellings: Spellings): (typed: string) => string {
  const respell = replacer(spellings);
  return (typed) =>
    respell(
      NEEDS_FOLDING.test(typed) ? plainDigits(fold(typed.replace(SEPARATORS, ''))) : typed.toLowerCase(),
    );
}

/** Letters whose plain form Unicode does not give. */
const plainLetters = replacer({ ß: 'ss', ł: 'l', ø: 'o', đ: 'd', ı: 'i', æ: 'ae', œ: 'oe', ς: 'σ' });

/** Without case, accents or width. */
export function fold(text: string): string {
  const unaccented = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f\ufe0f]/g, '');
  return plainLetters(unaccented.normalize('NFC'));
}

/** Unicode keeps each script's digits in runs of ten, from zero. */
function plainDigits(text: string): string {
  if (!ARABIC_OR_LATER.test(text)) return text;
  return text.replace(/[^\P{Nd}0-9]/gu, (digit) => {
    const code = digit.codePointAt(0) ?? 0;
    let first = code;
    while (/\p{Nd}/u.test(String.fromCodePoint(first - 1))) first--;
    return String((code - first) % 10);
  });
}

function replacer(table: Spellings): (text: string) => string {
  const replacements = new Map(Object.entries(table));
  if (replacements.size === 0) return (text) => text;
  const pattern = new RegExp([...replacements.keys()].join('|'), 'g');
  return (text) => text.replace(pattern, (found) => replacements.get(found) ?? found);
}
