import { BYLINE, FUNCTION_WORDS, TITLE_PADDING } from '../english/words.js';
import type { NameIndex } from '../names/name-index.js';
import { keyOf } from '../text/key.js';
import { parse } from '../text/sentence.js';

/** With more candidates than this, the words are too general to be one's title. */
const MAX_CANDIDATES = 5;

const essence = (words: readonly string[]): string =>
  words.filter((word) => !FUNCTION_WORDS.has(word) && !TITLE_PADDING.has(word)).join(' ');

/**
 * Among results with bylines, a title is as good as a whole label: "apple pie" is "Apple Pie by Ana",
 * although "Dutch Apple Pie by Bo" has those words too.
 */
export function preferTitle(
  said: readonly string[],
  indices: readonly number[],
  { list }: NameIndex,
): readonly number[] {
  if (indices.length < 2 || indices.length > MAX_CANDIDATES || said.length < 2) return indices;
  const labels = indices.map((index) => parse(list[index]?.label ?? '').words);
  if (!labels.every((words) => words.includes(BYLINE))) return indices;
  const titles = labels.map((words) => words.slice(0, words.lastIndexOf(BYLINE)));
  for (const form of [keyOf, essence]) {
    const titled = indices.filter((_, at) => form(titles[at] ?? []) === form(said));
    if (titled.length === 1) return titled;
  }
  return indices;
}
