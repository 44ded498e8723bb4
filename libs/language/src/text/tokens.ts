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

const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}ーｰ]`;
export const SPACED_LETTER = String.raw`(?:(?!${UNSPACED})[\p{L}\p{M}])`;

/** The sign of "C#" or "A-" is part of the word. */
const WORD = String.raw`(?:[a-zA-Z]+(?![\p{L}\p{M}+#-])|(?=\p{L})${SPACED_LETTER}+(?:(?:[+#]+|-)(?![\p{L}\p{N}+#-]))?)`;

/** What is left out: spaces, quotation marks, apostrophes, and the hyphens within words. */
const patternOfTokens = (word: string): RegExp =>
  new RegExp(
    [
      `(${word})`,
      // French puts a narrow space between thousands, and Swiss German an apostrophe.
      String.raw`(\d{4}-\d\d-\d\d|(?:\d{1,3}(?:[\u00a0\u202f'’]\d{3}(?!\d))+|\p{Nd}+)(?:[.,:/：]\p{Nd}+)*)\p{M}*`,
      String.raw`(${UNSPACED}[\p{M}ﾞﾟ]*)`,
      // "2-4" and "-5"
      String.raw`((?<=\p{Nd} ?)[-–~〜～](?= ?\p{Nd})|(?<!\S)[-−](?=\p{Nd}))`,
      String.raw`(\.{2,}|[.,;:!?¿¡…()[\]|—–·•\n。、，；：！？（）؟،]|(?<!\S)-+(?!\S)|-{2,})`,
      String.raw`[^\s\p{M}\p{Cf}\p{Emoji_Modifier}\p{Quotation_Mark}_\x60´‐‑・-]`,
    ].join('|'),
    'gu',
  );

const PATTERNS = { words: patternOfTokens(WORD), runs: patternOfTokens(`${WORD}(?: ${WORD})*`) };

const PAUSES = ',.?';
const NOT_ASCII = /[^\0-\x7f]/;

/** Letters whose plain form Unicode does not give. */
const PLAIN_LETTERS = { ß: 'ss', ł: 'l', ø: 'o', đ: 'd', ı: 'i', æ: 'ae', œ: 'oe', ς: 'σ' };

/**
 * @param spellings a language's other ways to write the same thing, such as "ue" for a German "ü"
 * @param unit with `runs`, words that have only a space between them are one token, with no `accented`
 */
export function tokenizer(
  spellings: Readonly<Record<string, string>> = {},
  unit: keyof typeof PATTERNS = 'words',
): Tokenizer {
  const respell = replacer(spellings);
  const pattern = PATTERNS[unit];
  const accents = unit === 'words' ? accentsOf : undefined;
  return (original) => {
    // Plain ASCII is folded whole, since that moves nothing.
    const isAscii = !NOT_ASCII.test(original);
    const text = isAscii ? original.toLowerCase() : original;
    const tokens: Token[] = [];
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const { 0: whole, 1: word, 2: number, 3: character, 4: dash, 5: pause, index: from } = match;
      const to = from + whole.length;
      if (word && isAscii) tokens.push(token('word', respell(word), from, to));
      else if (word) tokens.push(token('word', respell(fold(word)), from, to, accents?.(word)));
      else if (number) tokens.push(token('number', plainDigits(number), from, to));
      else if (character) tokens.push(token('character', respell(fold(character)), from, to));
      else if (pause) addPause(tokens, token('pause', keyOfPause(pause), from, to));
      else tokens.push(symbol(dash ? '-' : fold(whole), from, to));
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
  NOT_ASCII.test(word) ? word.normalize('NFC').toLowerCase() : undefined;

const plainLetters = replacer(PLAIN_LETTERS);

export function fold(text: string): string {
  if (!NOT_ASCII.test(text)) return text.toLowerCase();
  const unaccented = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f\ufe0f]/g, '');
  return plainLetters(unaccented.normalize('NFC'));
}

/** "②" is a number. */
function symbol(key: string, from: number, to: number): Token {
  return token(/^\d+$/.test(key) ? 'number' : 'symbol', key, from, to);
}

/** Unicode keeps each script's digits in runs of ten, from zero. */
function plainDigits(number: string): string {
  if (/^[\d.,:/-]+$/.test(number)) return number;
  return fold(number)
    .replace(/[ '’]/g, '')
    .replace(/(?![0-9])\p{Nd}/gu, (digit) => {
      const code = digit.codePointAt(0) ?? 0;
      let first = code;
      while (/\p{Nd}/u.test(String.fromCodePoint(first - 1))) first--;
      return String((code - first) % 10);
    });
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

/** The keys must be letters. */
function replacer(table: Readonly<Record<string, string>>): (text: string) => string {
  const replacements = new Map(Object.entries(table));
  if (replacements.size === 0) return (text) => text;
  const pattern = new RegExp([...replacements.keys()].join('|'), 'g');
  return (text) => text.replace(pattern, (found) => replacements.get(found) ?? found);
}

export const isPause = ({ type }: Token): boolean => type === 'pause';

/** Run together, these are the same for "Ryan Air" and "ryanair!", but not for "1 2" and "12". */
export function joinableKey({ type, key }: Token): string {
  if (type === 'pause') return '';
  if (type === 'number') return `${key} `;
  return key.includes(' ') ? key.replaceAll(' ', '') : key;
}

export function joinedKey(tokens: readonly Token[]): string {
  let joined = '';
  for (const token of tokens) joined += joinableKey(token);
  return joined;
}
