import { Pattern } from '../text/pattern.js';
import { anyOf, wordsOf } from '../text/pattern-syntax.js';
import { FUNCTION_WORDS, KIND, OPTION_NOUN } from './words.js';

const counted = (words: string, first: number, step: number): [string, number][] =>
  words.split(/\s+/).map((word, index) => [word, first + index * step]);

export const TENS = new Map(counted('twenty thirty forty fifty sixty seventy eighty ninety', 20, 10));

export const CARDINALS = new Map([
  ...counted(
    `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen`,
    0,
    1,
  ),
  ...TENS,
]);

export const NUMBER_WORDS = new Map([...CARDINALS].map(([word, value]) => [String(value), word]));

/** A pronoun far more often than a number. */
export const ONE = 'one';

/** A verb, except after a number. */
export const MORNING = 'am';

export const ORDINALS = new Map([
  ...counted(
    `first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth
    fifteenth sixteenth seventeenth eighteenth nineteenth`,
    1,
    1,
  ),
  ...counted(
    'twentieth thirtieth fortieth fiftieth sixtieth seventieth eightieth ninetieth hundredth',
    20,
    10,
  ),
]);

/** Places that need no count. Negative ones are from the end. */
export const PLACES: readonly (readonly [place: number | 'middle', said: Pattern])[] = [
  [-2, new Pattern('penultimate, next to the? last, last but one, one before the? last')],
  [1, new Pattern('top, topmost, former, upper, one (at|on) the? top')],
  [-1, new Pattern('last, final, bottom, bottommost, latter, one (at|on) the (bottom|end)')],
  ['middle', new Pattern('middle, center, centre, one in the (middle|center|centre)')],
];

export const LAST = new Pattern('last, final');

/** After an ordinal: "second to last", "third from the bottom". */
export const FROM_END = new Pattern('(to|from)? the? last, (one|option|item)? from the? (bottom|end)');
export const FROM_START = new Pattern('(one|option|item)? (from the? (top|start|beginning)|down)');

/** After a place. Speech recognition writes "the third one" as "the 3rd 1". */
export const PLACE_NOUN = new Pattern(
  `${OPTION_NOUN}, 1, (suggested|proposed|offered|listed) (${OPTION_NOUN}|${KIND}),
  one? (of|in|on|from) (them|these|those|the (list|options|two|three))`,
);

const NUMBER_SIGN = anyOf('number, #, num, nr');
/** Before a number. */
export const NUMBER_LABEL = new Pattern(NUMBER_SIGN);
export const OPTION_LABEL = new Pattern(
  `(option|item|choice|entry|result|suggestion|row|position|answer|opt) (${NUMBER_SIGN}|no)?`,
);
/** Before a badge. */
export const BADGE_LABEL = new Pattern('option, item, choice, letter, panel, badge, answer');

/** Every position has one of these, or digits, among its first two words. */
export const POSITION_OPENERS = new Set(
  [
    ...CARDINALS.keys(),
    ...ORDINALS.keys(),
    ...[NUMBER_LABEL, OPTION_LABEL, ...PLACES.map(([, said]) => said)].flatMap(({ source }) => [
      ...wordsOf(source),
    ]),
  ].filter((word) => !FUNCTION_WORDS.has(word)),
);

/** The words of positions whose typos are forgiven. */
export const POSITION_WORDS = [...ORDINALS.keys(), 'option', 'number', 'bottom', 'middle', 'choice'];
/** Real words that are one slip from those, and are meant as they stand. */
export const LOOKALIKES = new Set([
  'seconds',
  'thirds',

  'options',
  'numbers',
  'choices',
  'thirst',
  'tent',
  'teeth',
]);
