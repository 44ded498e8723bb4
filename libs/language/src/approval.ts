import {
  FULL_APPROVAL,
  GOES_ON,
  LOOKS_LIKE_YES,
  RESERVATION,
  YES,
  YES_AND_REMARK,
} from './english/approval.js';
import { NO_LIST } from './names/name-index.js';
import type { Respeller } from './respell.js';
import { type Sentence, clauseAround } from './text/sentence.js';

const isYes = (words: readonly string[]): boolean => YES.matches(words) && !LOOKS_LIKE_YES.matches(words);

/** Once someone has said "yes, that's right", they can add anything that does not take it back. */
function approvesAndGoesOn(sentence: Sentence): boolean {
  const { words } = sentence;
  const remark = YES_AND_REMARK.ends(words)[0];
  if (remark !== undefined)
    return (
      !RESERVATION.occursIn(words, remark) &&
      !clauseAround(sentence, { start: remark - 1, end: remark }).hasQuestionMark
    );
  const end = FULL_APPROVAL.skip(words);
  if (end === 0 || RESERVATION.occursIn(words)) return false;
  const clause = clauseAround(sentence, { start: end - 1, end });
  return !clause.hasQuestionMark && (clause.end === end || GOES_ON.opens(words, end));
}

export function agrees(sentence: Sentence, typos: Respeller): boolean {
  const [first, second] = sentence.clauses;
  const isEcho = first?.hasQuestionMark && !second && first.end === 1;
  if (isEcho || LOOKS_LIKE_YES.matches(sentence.words)) return false;
  if (YES.matches(sentence.words) || approvesAndGoesOn(sentence)) return true;
  const corrected = typos.respell(NO_LIST);
  return corrected !== undefined && isYes(corrected.words);
}
