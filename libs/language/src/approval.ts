import { APPROVAL_WORDS, FULL_APPROVAL, LOOKS_LIKE_YES, RESERVATION, YES } from './english/approval.js';
import { correct } from './respell.js';
import type { Sentence } from './text/sentence.js';

const isYes = (words: readonly string[]): boolean => YES.matches(words) && !LOOKS_LIKE_YES.matches(words);

/** Once someone has said "yes, that's right", they can add anything that does not take it back. */
function approvesAndGoesOn({ words, clauses }: Sentence): boolean {
  const approval = clauses.slice(0, 3).find(({ end }) => FULL_APPROVAL.matches(words, 0, end));
  return approval !== undefined && !approval.hasQuestionMark && !RESERVATION.occursIn(words, approval.end);
}

export function agrees(sentence: Sentence): boolean {
  if (isYes(sentence.words) || approvesAndGoesOn(sentence)) return true;
  const corrected = correct(sentence, () => APPROVAL_WORDS);
  return corrected !== undefined && isYes(corrected.words);
}
