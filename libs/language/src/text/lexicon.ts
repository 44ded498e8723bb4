// Numbers the words of the grammar, so that a sentence's words are looked up once and not by every pattern.
import { isDigits } from './digits.js';

const SHAPES = ['_', '<digits>', '<ing>', '<ed>'];
const [ANY_WORD, DIGITS, ING, ED] = [0, 1, 2, 3];

const spellings = [...SHAPES];
const numbers = new Map<string, number>();

/** One sentence meets many patterns in a row. It stays here until the next, and its words must never change. */
let last: { readonly words: readonly string[]; readonly numbers: readonly number[] } | undefined;

function shapeOf(word: string): number {
  if (isDigits(word)) return DIGITS;
  if (word.length > 4 && word.endsWith('ing')) return ING;
  return word.length > 4 && word.endsWith('ed') ? ED : ANY_WORD;
}

export function learn(word: string): void {
  if (numbers.has(word) || SHAPES.includes(word)) return;
  numbers.set(word, spellings.push(word) - 1);
  last = undefined;
}

/** A word that no pattern has spelt out has the number of its shape. */
export function numbersOf(words: readonly string[]): readonly number[] {
  if (last?.words !== words)
    last = { words, numbers: words.map((word) => numbers.get(word) ?? shapeOf(word)) };
  return last.numbers;
}

/** Every way in which a pattern can write the word with this number. */
export function spellingsOf(number: number): readonly string[] {
  const word = spellings[number] ?? '';
  return [word, SHAPES[shapeOf(word)] ?? '', '_'];
}
