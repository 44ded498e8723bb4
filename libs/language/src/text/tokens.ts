import { keyMaker, type Spellings } from './keys.js';
import { CHARACTER, DASH, NUMBER, PAUSE, SYMBOL, WORD } from './lexemes.js';

/** A word, a number, a symbol or a pause. In a script without spaces, each character is one. */
export interface Token {
  /** Without case, accents or width. A pause is `,` within a sentence, and `.` or `?` at its end. */
  readonly key: string;
  readonly type: 'word' | 'character' | 'number' | 'symbol' | 'pause';
  /** In lower case, if it is a word that was typed with an accent. */
  readonly accented?: string | undefined;
  /** Where it stands in the text. */
  readonly from: number;
  readonly to: number;
}

export type Tokenizer = (text: string) => Token[];

/** What makes an emoji of a digit. */
const KEYCAP = String.raw`[\ufe0f\u20e3]*`;

const TOKEN = new RegExp(
  `(${WORD})|(${NUMBER})${KEYCAP}|(${CHARACTER})|(${DASH})|(${PAUSE})|${SYMBOL}`,
  'gu',
);

const PAUSES = ',.?';

export function tokenizer(spellings: Spellings = {}): Tokenizer {
  const keyOf = keyMaker(spellings);
  return (text) => {
    const tokens: Token[] = [];
    TOKEN.lastIndex = 0;
    for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
      const { 0: whole, 1: word, 2: number, 3: character, 4: dash, 5: pause, index: from } = match;
      const to = from + whole.length;
      if (word) tokens.push(token('word', keyOf(word), from, to, accentsOf(word)));
      else if (number) tokens.push(token('number', keyOf(number), from, to));
      else if (character) tokens.push(token('character', keyOf(character), from, to));
      else if (pause) addPause(tokens, token('pause', keyOfPause(pause), from, to));
      else tokens.push(symbol(dash ? '-' : keyOf(whole), from, to));
    }
    // "¿el Ibis" is a question, closed or not.
    if (text.includes('¿') && text.lastIndexOf('¿') > text.lastIndexOf('?'))
      addPause(tokens, token('pause', '?', text.length, text.length));
    return tokens;
  };
}

function token(type: Token['type'], key: string, from: number, to: number, accented?: string): Token {
  return { key, type, accented, from, to };
}

const accentsOf = (word: string): string | undefined =>
  /[^\0-\x7f]/.test(word) ? word.normalize('NFC').toLowerCase() : undefined;

/** "②" is a number. */
function symbol(key: string, from: number, to: number): Token {
  return token(/^\d+$/.test(key) ? 'number' : 'symbol', key, from, to);
}

function keyOfPause(pause: string): string {
  if ('?？؟'.includes(pause)) return '?';
  return '.!¿¡\n。！'.includes(pause) ? '.' : ',';
}

/** Pauses in a row are one, as strong as the strongest. */
function addPause(tokens: Token[], pause: Token): void {
  const last = tokens.at(-1);
  if (last?.type !== 'pause') {
    tokens.push(pause);
    return;
  }
  const key = PAUSES.indexOf(last.key) > PAUSES.indexOf(pause.key) ? last.key : pause.key;
  tokens[tokens.length - 1] = { ...last, key, to: pause.to };
}

export const isPause = ({ type }: Token): boolean => type === 'pause';

export const pausesIn = (tokens: readonly Token[]): number => tokens.filter(isPause).length;
