import type { Option, Write } from '@whichone/conversation';
import { say } from './conversations.js';

/** The text of a label, given a number that no other label has. */
type Prose = (label: number, length: number) => string;

/** Every label matches a message equally far. */
const sharedWords: Prose = (_, length) =>
  'annual regional budget review summary draft '.repeat(25).slice(0, length);

/** Every word is one more for the index, and one more that a typo could be of. */
const distinctWords: Prose = (label, length) => {
  const spell = (n: number): string =>
    n.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'.charAt(Number(digit)));
  return Array.from({ length: length / 6 }, (_, word) => spell(20_000_000 + label * 200 + word))
    .join(' ')
    .slice(0, length);
};

/** Scenes that fill every limit when `size` is 1, each with a message that nearly matches. */
export function worstCases(size: number): Write[][] {
  return [sharedWords, distinctWords].flatMap((prose) => {
    const scene = sceneOf(prose, size);
    const length = 1000 * size;
    const [first = '', second = '', third = ''] = prose(0, 100).split(' ');
    const texts = [
      `${prose(0, length - 10)} optoin7z`,
      `open ${prose(0, 208)} tagret7z`,
      'not the first one or the second one, '.repeat(30).slice(0, length),
      `${first}x ${second}x ${third}x`,
    ];
    return texts.map((text) => [...scene, say(text)]);
  });
}

function sceneOf(prose: Prose, size: number): Write[] {
  let labels = 0;
  const optionsOf = (name: string, count: number, length: number): Option[] =>
    Array.from({ length: count }, (_, n) => ({
      id: `${name}${n}`,
      label: `${prose(labels++, length - 12)} ${name}${n}x`,
    }));

  const options = optionsOf('option', 100 * size, 500);
  // A request holds 512 KiB, which bounds the labels of a screen and of a catalog.
  const catalog = optionsOf('target', 2000 * size, 220);
  const widgets = Array.from({ length: 20 * size }, (_, n) => ({
    id: `w${n}`,
    label: `Widget ${n}`,
    options: optionsOf(`w${n}i`, 100, 220),
  }));
  return [
    { type: 'configure', body: { catalog } },
    { type: 'setScreen', body: { widgets } },
    { type: 'showOptions', body: { options } },
  ];
}
