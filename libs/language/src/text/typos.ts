import { soundsOrSitsNear } from '../english/spelling.js';

/** Shorter words are too often one slip away from another word. */
const MIN_LENGTH = 5;
const TWO_SLIPS_FROM = 10;

/**
 * Whether `typed` is `word` after at most `slips` letters dropped, added, swapped or mistyped. A plain edit
 * distance would take "Iceland" for "Ireland"; here a wrong letter must be one that a finger or an ear confuses.
 */
function isWithin(typed: string, word: string, slips: number, inTyped = 0, inWord = 0): boolean {
  if (Math.abs(typed.length - inTyped - (word.length - inWord)) > slips) return false;
  let t = inTyped;
  let w = inWord;
  for (; t < typed.length && typed[t] === word[w]; t++) w++;
  if (t >= typed.length && w >= word.length) return true;
  if (slips === 0) return false;
  const left = slips - 1;
  return (
    isWithin(typed, word, left, t + 1, w) ||
    isWithin(typed, word, left, t, w + 1) ||
    (typed[t] === word[w + 1] && typed[t + 1] === word[w] && isWithin(typed, word, left, t + 2, w + 2)) ||
    (isWithin(typed, word, left, t + 1, w + 1) && soundsOrSitsNear(typed.charAt(t), word.charAt(w)))
  );
}

/** "Kitchen" in "thekitchenblog". What is left must be long too, or "available" would be "unavailable". */
const isPartOf = (typed: string, word: string): boolean =>
  word.length >= typed.length + MIN_LENGTH && (word.startsWith(typed) || word.endsWith(typed));

/** The word that `typed` is a slip for, if nothing else is as close. The first letter must be right. */
export function intendedWord(typed: string, vocabulary: readonly string[]): string | undefined {
  if (typed.length < MIN_LENGTH - 1) return undefined;
  for (let slips = 1; slips <= (typed.length >= TWO_SLIPS_FROM ? 2 : 1); slips++) {
    const close = vocabulary.filter(
      (word) => word.length >= MIN_LENGTH && word[0] === typed[0] && isWithin(typed, word, slips, 1, 1),
    );
    if (close.length > 0) return close.every((word) => word === close[0]) ? close[0] : undefined;
  }
  const compounds = typed.length > MIN_LENGTH ? vocabulary.filter((word) => isPartOf(typed, word)) : [];
  return compounds.length === 1 ? compounds[0] : undefined;
}
