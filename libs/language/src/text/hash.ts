import { codeAt } from './code-at.js';

const BASE = 0x01000193;
const powers = [1];

/** The hash of a text with one more character. That of no text is 0. */
export const hashWith = (hash: number, code: number): number => (Math.imul(hash, BASE) + code) | 0;

export function hashOf(text: string): number {
  let hash = 0;
  for (let at = 0, { length } = text; at < length; at++) hash = hashWith(hash, codeAt(text, at));
  return hash;
}

/** What a text's hash adds to that of a longer one, in which `length` more characters follow it. */
export function shifted(hash: number, length: number): number {
  return Math.imul(hash, length < powers.length ? (powers[length] ?? 1) : newPower(length));
}

function newPower(exponent: number): number {
  while (powers.length <= exponent) powers.push(hashWith(powers.at(-1) ?? 1, 0));
  return powers[exponent] ?? 1;
}
