import { CORRECTS } from './english/choosing.js';
import { OPENS } from './english/courtesy.js';
import { CONTRAST, AFTER_TARGET, BEFORE_BARE_TARGET, BEFORE_TARGET, CONTAINER } from './english/lists.js';
import { CARDINALS, ORDINALS } from './english/numbers.js';
import { EVERYDAY_WORDS, FUNCTION_WORDS, INSIDE_NAMES } from './english/words.js';
import type { CatalogRequest } from './message.js';
import { common } from './names/indices.js';
import type { NameIndex } from './names/name-index.js';
import type { Respeller } from './respell.js';
import { isDigits } from './text/digits.js';
import type { Pattern } from './text/pattern.js';
import { keyOf } from './text/key.js';
import { type Sentence, without } from './text/sentence.js';
import type { Verbs } from './verbs.js';

type Matches = Omit<CatalogRequest, 'verb'>;

/** More courtesy than this on either side of a name is not tried word by word. */
const MAX_TRIMS = 4;

/** By itself, such a word asks for nothing, although a target's name may hold it. */
const isSlight = (word: string): boolean =>
  (word.length === 1 && word <= 'z') ||
  isDigits(word) ||
  CARDINALS.has(word) ||
  ORDINALS.has(word) ||
  EVERYDAY_WORDS.has(word);

/** Small words must fit too, or "log in" would be the Audit Log. */
function fitting(name: readonly string[], index: NameIndex): readonly number[] {
  if (name.every((word) => FUNCTION_WORDS.has(word) || isSlight(word))) return [];
  const needed = name.filter((word, at) => at === name.length - 1 || !INSIDE_NAMES.has(word));
  let fits = index.holding(needed[0] ?? '');
  for (const word of new Set(needed)) if (fits.length > 0) fits = common(fits, index.holding(word));
  return fits;
}

/** The targets that the words from one of `starts` on name, give or take an article, courtesy and "widget". */
function matchesFrom(
  words: readonly string[],
  starts: readonly number[],
  index: NameIndex,
): Matches | undefined {
  const last = starts.at(-1);
  if (last === undefined) return undefined;
  const ends = [words.length];
  for (let end = words.length - 1; end > last && end >= words.length - 2 * MAX_TRIMS; end--) {
    if (AFTER_TARGET.matches(words, end)) ends.push(end);
  }
  const shortest = ends.at(-1) ?? words.length;
  const attempt = (tried: readonly number[], end: number): Matches | undefined => {
    const whole =
      starts
        .slice(-MAX_TRIMS)
        .flatMap((start) => tried.map((each) => index.names.named(keyOf(words.slice(start, each)))))
        .find((indices) => indices.length > 0) ?? [];
    const name = words.slice(last, end);
    const isName = !FUNCTION_WORDS.has(name[0] ?? '');
    const partial = isName ? fitting(name, index).filter((each) => !whole.includes(each)) : [];
    return whole.length + partial.length > 0 ? { whole, partial } : undefined;
  };
  const hasContainer = shortest - 1 > last && CONTAINER.matches(words, shortest - 1, shortest);
  return attempt(ends, shortest) ?? (hasContainer ? attempt([shortest - 1], shortest - 1) : undefined);
}

function read({ words }: Sentence, index: NameIndex, verbs: Verbs): CatalogRequest | undefined {
  const bare = matchesFrom(
    words,
    [0, ...BEFORE_BARE_TARGET.ends(words).filter((end) => end < words.length)],
    index,
  );
  // A target may start with a verb: "Search History".
  if (bare?.whole.length) return bare;
  const verb = verbs.opening(words);
  if (!verb?.isCapability) return bare;
  const named = matchesFrom(
    words,
    BEFORE_TARGET.ends(words, verb.end).filter((end) => end < words.length),
    index,
  );
  return named && { verb: verb.name, ...named };
}

/** "Open inbox, no wait, drafts" and "open drafts, not inbox" both ask for Drafts. */
function readCorrected(sentence: Sentence, index: NameIndex, verbs: Verbs): CatalogRequest | undefined {
  const { words } = sentence;
  const verb = verbs.opening(words);
  if (!verb?.isCapability) return undefined;
  const lastAfterName = (pattern: Pattern): number =>
    words.findLastIndex((_, at) => at > verb.end && pattern.opens(words, at));
  const contrast = lastAfterName(CONTRAST);
  // What is ruled out must be a target too: "open drafts, not now" asks for nothing.
  if (contrast > 0 && !matchesFrom(words, [CONTRAST.skip(words, contrast)], index)) return undefined;
  if (contrast > 0) return read(without(sentence, { start: contrast, end: words.length }), index, verbs);
  const correction = lastAfterName(CORRECTS);
  if (correction < 0) return undefined;
  const end = OPENS.skip(words, correction);
  const start = verbs.opening(words, end)?.isCapability ? 0 : verb.end;
  return read(without(sentence, { start, end }), index, verbs);
}

export function requestOf(
  sentence: Sentence,
  index: NameIndex,
  verbs: Verbs,
  typos: Respeller,
): CatalogRequest | undefined {
  if (index.size === 0) return undefined;
  const exact = read(sentence, index, verbs) ?? readCorrected(sentence, index, verbs);
  if (exact) return exact;
  const respelt = typos.respell(index);
  const forgiven = respelt && read(respelt, index, verbs);
  if (!forgiven) return undefined;
  return { ...forgiven, whole: [], partial: forgiven.whole.length > 0 ? forgiven.whole : forgiven.partial };
}
