import { spellOut } from '../english/spelling.js';
import { fold } from './fold.js';
import { Tokens } from './tokens.js';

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

const PUNCTUATION = new Set(',;:!?()\n—–。、؟،.');

/** A hyphen is a dash if it is doubled, or stands between spaces. */
function isPunctuation(text: string, at: number): boolean {
  const mark = text.charAt(at);
  if (mark !== '-') return mark !== ' ' && PUNCTUATION.has(mark);
  return text[at + 1] === '-' || (text[at - 1] === ' ' && text[at + 1] === ' ');
}

export function parse(written: string): Sentence {
  const text = fold(written);
  const tokens = new Tokens(text);
  const words: string[] = [];
  const clauses: Clause[] = [];
  let start = 0;
  const endClause = (hasQuestionMark: boolean): void => {
    if (words.length > start) clauses.push({ start, end: words.length, hasQuestionMark });
    start = words.length;
  };
  const readPunctuation = (from: number, to: number): void => {
    for (let at = from; at < to; at++) if (isPunctuation(text, at)) endClause(text[at] === '?');
  };

  let read = 0;
  for (; tokens.next(); read = tokens.end) {
    readPunctuation(read, tokens.start);
    if (tokens.mayBeIrregular) spellOut(tokens.token, words);
    else words.push(tokens.token);
  }
  readPunctuation(read, text.length);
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
