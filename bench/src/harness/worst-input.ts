import type { Option, Write } from '@whichone/conversation';
import { say } from './conversations.js';

/** The text of a label, given a number that no other label has. */
type Prose = (label: number, length: number) => string;

/** Every label matches a message equally far. */
const sharedWords: Prose = (_, length) =>
  'annual regional budget review summary draft '.repeat(25).slice(0, length);

/** A text of the words that `wordAt` gives. */
const wordByWord =
  (wordAt: (label: number, place: number) => string): Prose =>
  (label, length) =>
    Array.from({ length: length / 4 }, (_, place) => wordAt(label, place))
      .join(' ')
      .slice(0, length);

/** Another six letters for each number. */
function spelt(number: number, alphabet = 'abcdefghijklmnopqrstuvwxyz'): string {
  return (20_000_000 + number).toString(26).replace(/./g, (digit) => alphabet.charAt(parseInt(digit, 26)));
}

/** What labels are made of, and how long a target's can be: a request holds 512 KiB. */
const KINDS: readonly (readonly [prose: Prose, length: number])[] = [
  [sharedWords, 220],
  // No word comes twice in a label, and a message has every one of them.
  [wordByWord((label, place) => spelt((label + place) % 100)), 220],
  // Every word is one more for the index, and one more that a typo could be of.
  [wordByWord((label, place) => spelt(label * 200 + place)), 220],
  [wordByWord((label, place) => spelt(label * 200 + place, 'abcdéfghijklmnopqrstuvwxyz')), 200],
  [wordByWord((label, place) => spelt(label * 200 + place, 'абвгдежзийклмнопрстуфхцчшщ')), 120],
  [wordByWord((label, place) => `sku-${label * 200 + place},`), 220],
];

/** Scenes that fill every limit when `size` is 1, each with a message that nearly matches. */
export function worstCases(size: number): Write[][] {
  return KINDS.flatMap(([prose, labelLength]) => {
    const scene = sceneOf(prose, labelLength, size);
    const length = 1000 * size;
    const [first = '', second = ''] = prose(0, 100).split(' ');
    const texts = [
      `${prose(0, length - 10)} optoin7z`,
      `open ${prose(0, labelLength - 12)} tagret7z`,
      // At either size: a shorter one is settled by the first list, and reaches no other.
      'not first or second, '.repeat(50).slice(0, 1000),
      // Each is looked for as a typo, among all the words that start as it does.
      `${first}xyz ${second}xyz`,
    ];
    return texts.map((text) => [...scene, say(text)]);
  });
}

const prices = wordByWord((label, place) => `$${label * 200 + place}`);
const chinese: Prose = (label, length) =>
  String.fromCharCode(
    ...Array.from({ length }, (_, place) => 0x4e00 + (((label + 1) * (place + 7) ** 2) % 3001)),
  );

/** The same limits, with labels that take more than their words: each is read for its facts, or by a dictionary. */
export const dearerCases = (): Record<'prices' | 'chinese', Write[]> => ({
  prices: [...sceneOf(prices, 220, 1), say('the one for $7.77')],
  chinese: [...sceneOf(chinese, 80, 1), say('我要那个东西')],
});

function sceneOf(prose: Prose, labelLength: number, size: number): Write[] {
  let labels = 0;
  const optionsOf = (name: string, count: number, length: number): Option[] =>
    Array.from({ length: count }, (_, n) => ({
      id: `${name}${n}`,
      label: `${prose(labels++, length - 12)} ${name}${n}x`,
    }));

  const options = optionsOf('option', 100 * size, 500);
  const catalog = optionsOf('target', 2000 * size, labelLength);
  const widgets = Array.from({ length: 20 * size }, (_, n) => ({
    id: `w${n}`,
    label: `Widget ${n}`,
    options: optionsOf(`w${n}i`, 100, labelLength),
  }));
  return [
    { type: 'configure', body: { catalog } },
    { type: 'setScreen', body: { widgets } },
    { type: 'showOptions', body: { options } },
  ];
}
