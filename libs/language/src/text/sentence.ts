import { ORDINAL_ENDINGS, spellOut } from '../english/spelling.js';
import { isDigits } from './digits.js';

/** Words from `start` up to, and not including, `end`. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Words between two punctuation marks. */
export interface Clause extends Span {
  readonly hasQuestionMark: boolean;
}

/** A text as words in lower case, without accents and with contractions spelt out. */
export interface Sentence {
  readonly words: readonly string[];
  readonly clauses: readonly Clause[];
}

const NOT_ASCII = /[^ -~]/;
/** Latin, Greek and Cyrillic accents, Hebrew and Arabic vowel points, keycaps, and what is invisible. */
const IGNORED = /[\u0300-\u036f]|[\u05b0-\u05bd]|[\u064b-\u0652]|\u20e3|\p{Default_Ignorable_Code_Point}/gu;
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

const tokenPattern = (letter: string, digit: string, symbol: string, flags: string): RegExp =>
  new RegExp(
    [
      `${letter}{1,2}-(?!\\S)`, // the blood group "AB-"
      `${letter}+(?:'${letter}+)*(?:\\+\\+?(?!${letter})|#(?!\\d))?`, // "don't", "c++", "c#"
      `(?:(?<!\\S)-)?${digit}+(?:[.:/]\\d+|,\\d{3})*(?:(?:${ORDINAL_ENDINGS.join('|')})(?!${letter}))?`, // "-5", "4:30", "2nd"
      `[${symbol}#%&@]`,
      `[,;:!?()\\n—–。、؟،]|\\.|--| -(?= )`,
    ].join('|'),
    flags,
  );
const ASCII_TOKEN = tokenPattern('[a-z]', '\\d', '$+<=>', 'g');
const TOKEN = tokenPattern('[\\p{L}\\p{M}]', '\\p{N}', '\\p{So}\\p{Sc}+<=>←-⇿∀-⋿', 'gu');
const PUNCTUATION = new Set([...',;:!?()\n—–。、؟،.'.split(''), '--', ' -']);

function fold(text: string): string {
  return text
    .replace(/[‘’ʼ´]/g, "'")
    .normalize('NFKD')
    .toLowerCase()
    .replace(IGNORED, '')
    .replace(/[ßæœøłđıς]/g, (letter) => PLAIN[letter] ?? letter);
}

export function parse(text: string): Sentence {
  const tokens = NOT_ASCII.test(text) ? fold(text).match(TOKEN) : text.toLowerCase().match(ASCII_TOKEN);
  const words: string[] = [];
  const clauses: Clause[] = [];
  let start = 0;
  const endClause = (hasQuestionMark: boolean): void => {
    if (words.length > start) clauses.push({ start, end: words.length, hasQuestionMark });
    start = words.length;
  };
  for (const token of tokens ?? []) {
    if (PUNCTUATION.has(token)) endClause(token === '?');
    else spellOut(token, words);
  }
  endClause(false);
  return { words, clauses };
}

/** What is left when `span` is cut out. */
export function without({ words, clauses }: Sentence, span: Span): Sentence {
  const moved = (at: number): number => Math.min(at, span.start) + Math.max(0, at - span.end);
  return {
    words: words.toSpliced(span.start, span.end - span.start),
    clauses: clauses
      .map((clause) => ({ ...clause, start: moved(clause.start), end: moved(clause.end) }))
      .filter(({ start, end }) => end > start),
  };
}

/** The clause or clauses that hold `span`: a label may have punctuation of its own. */
export function clauseAround({ clauses }: Sentence, span: Span): Clause {
  const first = clauses.find(({ end }) => end > span.start);
  const last = clauses.find(({ end }) => end >= span.end);
  return { hasQuestionMark: false, end: span.end, ...last, start: first?.start ?? span.start };
}

/** Numbers stay apart: "1 2" is not "12". */
export const keyOfWord = (word: string): string => (isDigits(word) ? `${word} ` : word);

/** Words run together, so that spacing does not matter. */
export function keyOf(words: readonly string[]): string {
  return words.reduce((key, word) => key + keyOfWord(word), '');
}

/** Stands in for the key of a text that has no words, such as "?" or "***". */
export const marksOf = (text: string): string => fold(text).replace(/\s+/g, '');
