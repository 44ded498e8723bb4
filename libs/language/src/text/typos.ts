import { soundsOrSitsNear } from '../english/spelling.js';

/** Shorter words are too often one slip away from another word. */
const MIN_LENGTH = 5;
const TWO_SLIPS_FROM = 10;

/**
 * Whether `typed` is `word` after at most `slips` letters dropped, added, swapped or mistyped. A plain edit
 * distance would take "Iceland" for "Ireland"; here a wrong letter must be one that a finger or an ear confuses.
 */
function isWithin(typed: string, word: string, slips: number): boolean {
  if (typed === word) return true;
  if (slips === 0 || Math.abs(typed.length - word.length) > slips) return false;
  let at = 0;
  while (typed[at] === word[at]) at++;
  const restIsWithin = (inTyped: number, inWord: number): boolean =>
    isWithin(typed.slice(at + inTyped), word.slice(at + inWord), slips - 1);
  return (
    restIsWithin(1, 0) ||
    restIsWithin(0, 1) ||
    (typed[at] === word[at + 1] && typed[at + 1] === word[at] && restIsWithin(2, 2)) ||
    (soundsOrSitsNear(typed.charAt(at), word.charAt(at)) && restIsWithin(1, 1))
  );
}

/** "Kitchen" in "thekitchenblog". What is left must be long too, or "available" would be "unavailable". */
const isPartOf = (typed: string, word: string): boolean =>
  word.length >= typed.length + MIN_LENGTH && (word.startsWith(typed) || word.endsWith(typed));

/** The word that `typed` is a slip for, if nothing else is as close. The first letter must be right. */
export function intendedWord(typed: string, vocabulary: readonly string[]): string | undefined {
  if (typed.length < MIN_LENGTH - 1) return undefined;
  const candidates = vocabulary.filter(
    (word) => word.length >= MIN_LENGTH && word.charCodeAt(0) === typed.charCodeAt(0),
  );
  for (let slips = 1; slips <= (typed.length >= TWO_SLIPS_FROM ? 2 : 1); slips++) {
    const close = new Set(candidates.filter((word) => isWithin(typed, word, slips)));
    if (close.size > 0) return close.size === 1 ? [...close][0] : undefined;
  }
  const compounds = typed.length > MIN_LENGTH ? vocabulary.filter((word) => isPartOf(typed, word)) : [];
  return compounds.length === 1 ? compounds[0] : undefined;
}
