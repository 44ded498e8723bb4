const BASE = 0x01000193;
const powers = [1];

/** The hash of a text with one more character. That of no text is 0. */
export const hashWith = (hash: number, code: number): number => (Math.imul(hash, BASE) + code) | 0;

export function hashOf(text: string): number {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = hashWith(hash, text.charCodeAt(at));
  return hash;
}

/** What a text's hash adds to that of a longer one, in which `length` more characters follow it. */
export function shifted(hash: number, length: number): number {
  while (powers.length <= length) powers.push(hashWith(powers.at(-1) ?? 1, 0));
  return Math.imul(hash, powers[length] ?? 1);
}
