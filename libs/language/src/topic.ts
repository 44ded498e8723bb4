import {
  ANY_ORDER,
  ASKS,
  COMPLAINT,
  DESCRIBES,
  ERRAND,
  NO_ORDER,
  NOT_AN_OBJECT,
  PERSONAL,
  SEARCH,
  SMALL_TALK,
  STAYS,
} from './english/topics.js';
import type { Clause, Sentence } from './text/sentence.js';
import type { Verbs } from './verbs.js';

function asksSomething(
  words: readonly string[],
  { start, end, hasQuestionMark }: Clause,
  verbs: Verbs,
): boolean {
  if (ASKS.opens(words, start, end) || SEARCH.matches(words, start, end)) return true;
  const verb = verbs.opening(words, start, end);
  if (verb && (verb.isCapability || (verb.end < end && !NOT_AN_OBJECT.opens(words, verb.end, end))))
    return true;
  return hasQuestionMark && end - start > 2;
}

/** Whether a message that points at no option asks for something of its own. A bare statement may describe one. */
export function hasOwnTopic({ words, clauses }: Sentence, verbs: Verbs): boolean {
  if (DESCRIBES.opens(words) || STAYS.matches(words)) return false;
  return (
    clauses.some((clause) => asksSomething(words, clause, verbs)) ||
    PERSONAL.occursIn(words) ||
    COMPLAINT.occursIn(words) ||
    ERRAND.occursIn(words) ||
    (ANY_ORDER.opens(words) && !NO_ORDER.opens(words)) ||
    SMALL_TALK.matches(words)
  );
}
