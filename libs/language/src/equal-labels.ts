import { ONLY_NO, ONLY_YES, PLEASE } from './english/courtesy.js';
import type { NameIndex } from './names/name-index.js';
import type { Pattern } from './text/pattern.js';
import { keyOf } from './text/key.js';
import { parse } from './text/sentence.js';

/** Longer lists are not answers to a yes-or-no question. */
const MAX_ANSWERS = 5;

/** The options whose first clause is that answer: "Yes" and "No, keep it", but not "No Entry". */
function answering(answer: Pattern, { list }: NameIndex): number[] {
  return list.flatMap(({ label }, index) => {
    const { words, clauses } = parse(label);
    return answer.matches(words, 0, clauses[0]?.end) ? [index] : [];
  });
}

/** The options that a message is the label of, but for a "please" or for saying "nope" to No. */
export function politelyLabelled(words: readonly string[], index: NameIndex): readonly number[] {
  const start = PLEASE.skip(words);
  let end = start + 1;
  while (end < words.length && !PLEASE.matches(words, end)) end++;
  const labelled =
    start > 0 || end < words.length ? index.names.labelled(keyOf(words.slice(start, end))) : [];
  if (labelled.length > 0 || index.size > MAX_ANSWERS) return labelled;
  const answer = [ONLY_YES, ONLY_NO].find((pattern) => pattern.matches(words, start, end));
  return answer ? answering(answer, index) : [];
}
