import { codeAt } from './code-at.js';

export function isDigitAt(text: string, at: number): boolean {
  const code = codeAt(text, at);
  return code >= 0x30 && code <= 0x39;
}

/** Whether a word starts with a digit: "2", "2nd", "4:30". */
export const isDigits = (word: string): boolean => word !== '' && isDigitAt(word, 0);
