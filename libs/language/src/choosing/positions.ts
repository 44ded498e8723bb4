import {
  BADGE_LABEL,
  CARDINALS,
  FROM_END,
  FROM_START,
  NUMBER_LABEL,
  OPTION_LABEL,
  ORDINALS,
  PLACES,
  PLACE_NOUN,
  POSITION_OPENERS,
  TENS,
} from '../english/numbers.js';
import { isDigits } from '../text/digits.js';
import { ORDINAL_ENDINGS } from '../english/spelling.js';
import { DEFINITE_ARTICLES, FUNCTION_WORDS } from '../english/words.js';
import { union } from '../names/indices.js';
import type { NameIndex } from '../names/name-index.js';
import type { Mention } from './mention.js';

/** A larger bare number is a year or an amount. */
const MAX_POSITION = 999;

interface Count<Value = number> {
  readonly value: Value;
  readonly end: number;
}

/** "seven" or "twenty seven" from the cardinals; "seventh" or "twenty seventh" from the ordinals. */
function spelt(words: readonly string[], at: number, values: ReadonlyMap<string, number>): Count | undefined {
  const word = words[at] ?? '';
  const tens = TENS.get(word);
  const units = tens && values.get(words[at + 1] ?? '');
  if (tens && units && units < 10) return { value: tens + units, end: at + 2 };
  const value = values.get(word);
  return value === undefined ? undefined : { value, end: at + 1 };
}

export function cardinalAt(words: readonly string[], at: number): Count | undefined {
  const word = words[at] ?? '';
  if (!isDigits(word)) return spelt(words, at, CARDINALS);
  return /^\d+$/.test(word) ? { value: Number(word), end: at + 1 } : undefined;
}

function ordinalAt(words: readonly string[], at: number): Count | undefined {
  const word = words[at] ?? '';
  if (!isDigits(word)) return spelt(words, at, ORDINALS);
  const [, digits, ending] = /^(\d+)([a-z]*)$/.exec(word) ?? [];
  if (digits === undefined) return undefined;
  if (ending) return { value: Number(digits), end: at + 1 };
  // Typed apart: "2 nd".
  return ORDINAL_ENDINGS.includes(words[at + 1] ?? '') ? { value: Number(digits), end: at + 2 } : undefined;
}

export function placeAt(words: readonly string[], at: number): Count<number | 'middle'> | undefined {
  const ordinal = ordinalAt(words, at);
  if (!ordinal) {
    const found = PLACES.find(([, said]) => said.opens(words, at));
    return found && { value: found[0], end: found[1].skip(words, at) };
  }
  const end = FROM_END.skip(words, ordinal.end);
  return end > ordinal.end
    ? { value: -ordinal.value, end }
    : { ...ordinal, end: FROM_START.skip(words, end) };
}

/** An even count has two middles. */
function indicesAt(place: number | 'middle', size: number): number[] {
  const indices =
    place === 'middle' ? new Set([(size - 1) >> 1, size >> 1]) : [place < 0 ? size + place : place - 1];
  return [...indices].filter((index) => index >= 0 && index < size);
}

const everyIndex = (size: number): number[] => Array.from({ length: size }, (_, index) => index);

/** A word of every label can stand for "option": "the second rover". */
const isKindOfAll = (word: string, index: NameIndex): boolean =>
  index.size > 1 && !FUNCTION_WORDS.has(word) && index.holding(word).length === index.size;

/** "second", "the last one", "third from the bottom" */
function placeMention(words: readonly string[], start: number, index: NameIndex): Mention | undefined {
  const place = placeAt(words, start);
  if (!place) return undefined;
  const end = Math.max(
    PLACE_NOUN.skip(words, place.end),
    place.end + Number(isKindOfAll(words[place.end] ?? '', index)),
  );
  const indices = indicesAt(place.value, index.size);
  const mention = { start, end, indices, via: 'position', isWhole: false } as const;
  if (end > start + 1) return { strength: 'plain', ...mention };

  // "First" beside First Class, or "the 2nd" beside March 2nd, could be either.
  const labelled = index.holding(words[start] ?? '');
  if (labelled.length === 0 || indices.some((each) => labelled.includes(each)))
    return { strength: 'place', ...mention };
  return {
    strength: 'place',
    ...mention,
    indices: union(indices, labelled),
    via: indices.length > 0 ? 'position' : 'label',
  };
}

/** "option 2", "number two", "#2" */
function numberedMention(words: readonly string[], start: number, index: NameIndex): Mention | undefined {
  // "Plan 2", where every option is a plan and none has a number.
  const isCounted =
    !index.hasNumbers &&
    !DEFINITE_ARTICLES.has(words[start - 1] ?? '') &&
    isKindOfAll(words[start] ?? '', index);
  const afterOption = isCounted ? NUMBER_LABEL.skip(words, start + 1) : OPTION_LABEL.skip(words, start);
  const at = Math.max(afterOption, NUMBER_LABEL.skip(words, start));
  const number = at > start ? cardinalAt(words, at) : undefined;
  if (!number) return undefined;
  const indices = indicesAt(number.value, index.size);
  const mention = {
    start,
    end: number.end,
    indices,
    via: 'position',
    isWhole: false,
    strength: 'plain',
  } as const;

  // "Number 5" among Grade 5 to Grade 9 may be the label's number.
  const labelled = index.isNumbered && afterOption === start ? index.holding(String(number.value)) : [];
  if (labelled.length === 0 || indices.some((each) => labelled.includes(each))) return mention;
  return { ...mention, indices: union(indices, labelled), via: indices.length > 0 ? 'position' : 'label' };
}

/** "2", which is a label's own number before it is a position. */
function numberMention(words: readonly string[], start: number, index: NameIndex): Mention | undefined {
  const number = cardinalAt(words, start);
  if (!number) return undefined;
  const mention = { start, end: number.end, isWhole: false, strength: 'faint' } as const;
  const labelled = union(
    index.holding(String(number.value)),
    number.end === start + 1 ? index.holding(words[start] ?? '') : [],
  );
  if (labelled.length > 0) return { via: 'label', indices: labelled, ...mention };
  if (number.value > MAX_POSITION) return undefined;
  const indices = indicesAt(number.value, index.size);
  const isInDoubt = index.isNumbered && indices.length > 0;
  return { via: 'position', indices: isInDoubt ? everyIndex(index.size) : indices, ...mention };
}

/** "b", "option b" */
function badgeMention(words: readonly string[], start: number, index: NameIndex): Mention | undefined {
  if (!index.hasBadges) return undefined;
  const at = BADGE_LABEL.skip(words, start);
  const indices = index.badged(words[at] ?? ' ');
  if (indices.length === 0) return undefined;
  return {
    start,
    end: at + 1,
    indices,
    via: 'badge',
    isWhole: false,
    strength: at > start ? 'plain' : 'faint',
  };
}

const isOpening = (word = ''): boolean => POSITION_OPENERS.has(word) || isDigits(word);

/** The position or badge that starts at this word. */
export function positionAt(words: readonly string[], start: number, index: NameIndex): Mention | undefined {
  // Most words are ruled out here. Any word may stand before a number, or be a badge.
  if (!index.hasBadges && !isOpening(words[start]) && !isOpening(words[start + 1])) return undefined;
  return (
    placeMention(words, start, index) ??
    badgeMention(words, start, index) ??
    numberedMention(words, start, index) ??
    numberMention(words, start, index)
  );
}
