import type { Span } from '../pack/phrases.js';
import type { Text } from '../reading/text.js';
import { anyOf, NONE, type Indices } from '../sets.js';
import { spacedKey } from '../text/spelling.js';
import { isPause, pausesIn } from '../text/tokens.js';
import { EMPTY_HASH, hashOf } from './hash.js';
import type { LabelIndex } from './label-index.js';

/** A stretch of a message that is found in some options. */
export interface Hit extends Span {
  /** As a whole label or alias, a word or words of one, a word of a description or a fact, or a badge. */
  readonly as: 'whole' | 'words' | 'details' | 'badge';
  readonly options: Indices;
}

/** The most tokens that make one word: "ryan air", or the characters of a word in a script without spaces. */
const MAX_JOINED = { word: 2, character: 10, number: 1, symbol: 1, pause: 0 };
const MIN_JOINED_LETTERS = 5;

export function findLabels(text: Text, index: LabelIndex): Hit[] {
  const words = findWords(text, index);
  const hits = [...findWholeNames(text, index), ...words];
  for (const hit of words) if (hit.as === 'words') hits.push(...widened(text, index, hit));
  return hits;
}

/** From each token, the hash takes in one more at a time, until no name is that long. */
function findWholeNames({ tokens, language }: Text, { names }: LabelIndex): Hit[] {
  const hits: Hit[] = [];
  tokens.forEach((first, from) => {
    const longest = isPause(first) ? 0 : names.longestFrom(first.key);
    for (let to = from + 1, hash = EMPTY_HASH, length = 0; length < longest; to++) {
      const last = tokens[to - 1];
      if (!last) return;
      if (isPause(last)) continue;
      hash = hashOf(last.key, hash);
      length += last.key.length;
      if (!names.mayHave(hash)) continue;
      const stretch = tokens.slice(from, to);
      const pauses = pausesIn(stretch);
      for (const name of names.get(spacedKey(stretch)))
        if (name.hasPauses(pauses, language)) hits.push({ from, to, as: 'whole', options: [name.option] });
    }
  });
  return hits;
}

function findWords({ tokens, language, isPlain }: Text, index: LabelIndex): Hit[] {
  const hits: Hit[] = [];
  tokens.forEach(({ type, key }, from) => {
    const badge = index.badges.get(key);
    if (badge) hits.push({ from, to: from + 1, as: 'badge', options: badge });

    let word = '';
    let hasContent = false;
    for (let to = from + 1; to <= from + MAX_JOINED[type] && tokens[to - 1]?.type === type; to++) {
      word += tokens[to - 1]?.key ?? '';
      hasContent ||= !isPlain[to - 1];
      if (!hasContent || (type === 'word' && to > from + 1 && word.length < MIN_JOINED_LETTERS)) continue;
      const stem = language.stemOf(word);
      // The "e" (and) of "presunto e queijo" is no ending.
      if (to > from + 1 && stem.length <= key.length && type === 'word') continue;
      const [named, described] = [index.words.get(stem), index.details.get(stem)];
      if (named) hits.push({ from, to, as: 'words', options: named });
      if (described) hits.push({ from, to, as: 'details', options: described });
    }
  });
  return hits;
}

/** Takes in the little words that a label has on either side too: "how to make", "first floor". */
function widened({ tokens, isPlain }: Text, { spelt }: LabelIndex, hit: Hit): Hit[] {
  if (!isPlain[hit.from - 1] && !isPlain[hit.to]) return [];
  const grow = (start: Hit, side: 'from' | 'to'): Hit[] => {
    const next = side === 'from' ? start.from - 1 : start.to;
    if (!isPlain[next]) return [start];
    const span = side === 'from' ? { from: next, to: start.to } : { from: start.from, to: next + 1 };
    const stretch = spacedKey(tokens.slice(span.from, span.to));
    const options = start.options.filter((option) => spelt[option]?.includes(stretch));
    return options.length > 0 ? [start, ...grow({ ...span, as: 'words', options }, side)] : [start];
  };
  return grow(hit, 'from')
    .flatMap((left) => grow(left, 'to'))
    .slice(1);
}

export function optionsIn(hits: readonly Hit[], ...ways: readonly Hit['as'][]): Indices {
  const found = hits.filter(({ as }) => ways.includes(as));
  return found.length > 1 ? anyOf(...found.map(({ options }) => options)) : (found[0]?.options ?? NONE);
}
