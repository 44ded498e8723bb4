import { isDigits } from '../text/digits.js';
import { wordsOf } from '../text/pattern-syntax.js';

/** Chat spellings, and contractions that are irregular or have lost their apostrophe. */
const SPELLINGS = new Map(
  Object.entries({
    'can not': "can't cant cannot",
    'will not': "won't wont",
    'is not': "isnt ain't aint",
    'are not': 'arent',
    'was not': 'wasnt',
    'do not': 'dont',
    'does not': 'doesnt',
    'did not': 'didnt',
    'have not': 'havent',
    'would not': 'wouldnt',
    'let us': "let's lets",
    'let me': 'lemme',
    'give me': 'gimme',
    'i am': 'im',
    'i have': 'ive',
    'it is': 'its',
    'that is': 'thats thts',
    'that will': 'thatll',
    'what is': 'whats',
    'you are': 'youre',
    'want to': 'wanna',
    'going to': 'gonna',
    'do not know': 'dunno',
    'i do not know': 'idk',
    'never mind': 'nevermind nvm',
    'all right': 'alright alrighty',
    and: '&',
    ok: 'okay okey kk okie okk oky oki okai okays',
    right: 'ryt rite',
    good: 'gud',
    please: 'pls plz plse pleas',
    thanks: 'thx thanx thnx',
    the: 'teh',
    with: 'w',
    back: 'bakc bck',
    stop: 'stpo sotp stopp',
    cancel: 'cancle cancell canel cacnel cancl',
    options: 'optoins opitons otpions optons',
  }).flatMap(([meaning, spellings]) =>
    spellings.split(' ').map((each) => [each, meaning.split(' ')] as const),
  ),
);

export const ORDINAL_ENDINGS: readonly string[] = ['st', 'nd', 'rd', 'th'];

const CONTRACTION = /^(.+?)(n't|'d|'ll|'re|'m|'ve|'s)$/;
const CONTRACTED: Readonly<Record<string, string>> = {
  "n't": 'not',
  "'d": 'would',
  "'ll": 'will',
  "'re": 'are',
  "'m": 'am',
  "'ve": 'have',
  "'s": 'is',
};
/** After any other word, "'s" is a possessive. */
const TAKES_IS = wordsOf('it that this there here what who where when how why he she one everything');

const DRAWN_OUT_WORDS = 'hm|um|uh|er|erm|ah|oh|eh|mhm|sh|no|nope|nah|yes|yeah|yep|ok|please|stop|wait|so';
/** One of those, with a letter three times in a row: "hmmm", "noooo", "yesss". */
const DRAWN_OUT = new RegExp(`^(?=(?:${DRAWN_OUT_WORDS.replace(/\w/g, '$&+')})$).*(.)\\1\\1`);

const SYMBOLS = new Map(Object.entries({ $: 'dollar', '€': 'euro', '£': 'pound', '%': 'percent' }));

/** Beside contractions and drawn-out words, the only tokens that stand for another word. */
export const IRREGULAR_TOKENS: readonly string[] = [...SPELLINGS.keys(), ...SYMBOLS.keys()];

/** Adds the word or words that `token` stands for. */
export function spellOut(token: string, words: string[]): void {
  const meaning = SPELLINGS.get(token);
  if (meaning) {
    words.push(...meaning);
  } else if (token.includes("'")) {
    const [, host = '', ending = ''] = CONTRACTION.exec(token) ?? [];
    const full = ending !== "'s" || TAKES_IS.has(host) ? CONTRACTED[ending] : undefined;
    words.push(...(full ? [host, full] : [token.replaceAll("'", '')]));
  } else {
    words.push(DRAWN_OUT.test(token) ? token.replace(/(.)\1+/g, '$1') : token);
  }
}

/** A regular word differs from its stem and its root in these characters alone. */
export const INFLECTING = 'deginsy0.:';

const fromEnd = (word: string, place: number): string => word.charAt(word.length - place);

/**
 * What the ways to write one thing share: singular and plural, "02:00" and "2", "$" and "dollars".
 * It need not be a word: "movie" and "movies" give "movy".
 */
export function stemOf(word: string): string {
  if (isDigits(word)) return word.length > 1 ? word.replace('.', ':').replace(/^0+(?=\d)|:00$/g, '') : word;
  if (word.length < 4) return SYMBOLS.get(word) ?? word;
  const singular = fromEnd(word, 1) === 's' && fromEnd(word, 2) !== 's' ? word.slice(0, -1) : word;
  if (fromEnd(singular, 1) !== 'e') return singular;
  if (fromEnd(singular, 2) === 'i') return `${singular.slice(0, -2)}y`;
  return /(ch|sh|ss|x|to)e$/.test(singular) ? singular.slice(0, -1) : singular;
}

const KEY_ROWS = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'];
const CONFUSED = ['aeiouy', 'csk', 'sz'];

export function soundsOrSitsNear(a: string, b: string): boolean {
  return (
    KEY_ROWS.some((row) => row.includes(a + b) || row.includes(b + a)) ||
    CONFUSED.some((letters) => letters.includes(a) && letters.includes(b))
  );
}

/** A hand dragged over the keys: a run along one row, no vowel, or a letter or two repeated. */
export function isGibberish(word: string): boolean {
  if (!/^[a-z]{3,}$/.test(word)) return false;
  if (
    /^[^aeiouy]{4,}$|[^aeiouy]{7}|^[asdfghjkl]*[sdfghjkl]{5}|^(..?)\1\1+$|^(asd|sdf|qwe|zxc|jkl)+$/.test(word)
  )
    return true;
  return /asdf|sdfg|dfgh|fghj|hjkl|qwer|tyui|uiop|zxcv|xcvb|vbnm|lkj|fdsa/.test(word);
}

/** "Paint" for "painted" and "painting". */
export function rootOf(word: string): string | undefined {
  const last = fromEnd(word, 1);
  const ending = last === 'g' && word.endsWith('ing') ? 3 : last === 'd' && word.endsWith('ed') ? 2 : 0;
  return ending > 0 && word.length - ending >= 4 ? word.slice(0, -ending) : undefined;
}
