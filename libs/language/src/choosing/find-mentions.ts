import { COORDINATOR } from '../english/choosing.js';
import type { NameIndex } from '../names/name-index.js';
import type { Sentence } from '../text/sentence.js';
import { LabelFinder } from './labels.js';
import type { Mention } from './mention.js';
import { positionAt } from './positions.js';

/** A message with more mentions than this is a text about the options, and no choice among them. */
const MAX_MENTIONS = 16;

const isLoose = ({ strength }: Mention): boolean => strength === 'faint' || strength === 'place';

/** The one that covers more words; of equals, the first. */
const longer = (a: Mention | undefined, b: Mention | undefined): Mention | undefined =>
  b && b.end > (a?.end ?? 0) ? b : a;

/**
 * "Red or green" is one mention of two options, since what is said around it is said of both. So are
 * "red, green or blue", "1, 2" and "1. Red", but not "(not) red, blue".
 */
function coordinate({ words, clauses }: Sentence, mentions: readonly Mention[]): Mention[] {
  const joined: Mention[] = [];
  let isSeries = false;
  for (const mention of mentions.toReversed()) {
    const next = joined.at(-1);
    const isListed: boolean =
      next?.start === mention.end &&
      (isSeries ||
        (isLoose(mention) && isLoose(next)) ||
        (mention.start === 0 && mention.strength === 'faint' && mention.via === 'position')) &&
      clauses.some(({ end }) => end === mention.end);
    isSeries = next !== undefined && (isListed || COORDINATOR.matches(words, mention.end, next.start));
    if (next && isSeries) {
      const indices = [...new Set([...mention.indices, ...next.indices])];
      joined[joined.length - 1] = {
        ...mention,
        end: next.end,
        indices,
        isWhole: mention.isWhole && next.isWhole,
      };
    } else {
      joined.push(mention);
    }
  }
  return joined.reverse();
}

/** Every position, badge and label in the sentence, left to right and without overlaps. */
export function findMentions(sentence: Sentence, index: NameIndex): Mention[] {
  const { words } = sentence;
  const labels = index.size > 0 ? new LabelFinder(sentence, index) : undefined;
  const mentions: Mention[] = [];
  for (let at = 0; at < words.length;) {
    const mention = longer(longer(labels?.wholeAt(at), positionAt(words, at, index)), labels?.partAt(at));
    if (mention && mentions.push(mention) > MAX_MENTIONS) return [];
    at = mention?.end ?? at + 1;
  }
  return mentions.length > 1 ? coordinate(sentence, mentions) : mentions;
}
