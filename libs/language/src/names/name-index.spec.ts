// The index never parses most of a list. These compare it with parsing everything.
import fc from 'fast-check';
import { rootOf, stemOf } from '../english/spelling.js';
import { VERBS } from '../english/verbs.js';
import { hashOf } from '../text/hash.js';
import { keyOf, marksOf, RunningKey } from '../text/key.js';
import { parse } from '../text/sentence.js';
import { NameIndex } from './name-index.js';

const SEEDED = { seed: 20_240_229, numRuns: 300 };
const PIECES =
  `movie movies movy box boxes paint painted painting checking note book notebook thekitchenblog kitchen is in
  side sign sing end yes dig gin din 2 02:00 2.30 2:30 007 0 1,000 -5 2nd $ dollars % & w dont they'll john's noooo aaa
  c++ é straße ёж 東京 👍 𐐀 ? , - *`.split(/\s+/);
const text = fc
  .array(fc.tuple(fc.constantFrom(...PIECES), fc.constantFrom(' ', ' ', ' ', '')), {
    minLength: 1,
    maxLength: 6,
  })
  .map((parts) => parts.flat().join(''));
const option = fc.record({ label: text, aliases: fc.array(text, { maxLength: 2 }) });
const list = fc.oneof(fc.array(option, { maxLength: 4 }), fc.array(option, { minLength: 40, maxLength: 60 }));

const namesOf = ({ label, aliases }) => [label, ...aliases];
const keyOfText = (name) => keyOf(parse(name).words) || marksOf(name);
const indicesWhere = (items, test) => items.flatMap((item, index) => (test(item) ? [index] : []));
const stemsOf = (entry) =>
  namesOf(entry)
    .flatMap((name) => parse(name).words)
    .flatMap((word) => [stemOf(word), ...(rootOf(word) && !VERBS.has(rootOf(word)) ? [rootOf(word)] : [])]);

it('finds the entries that hold each stem, in whatever order it is asked', () => {
  const property = fc.property(list, text, (options, said) => {
    const { stems } = new NameIndex(options);
    const held = options.map(stemsOf);
    for (const stem of [...parse(said).words.map(stemOf), ...held.flat()])
      expect(stems.holdersOf(stem) ?? []).toEqual(indicesWhere(held, (each) => each.includes(stem)));
  });
  fc.assert(property, SEEDED);
});

it('finds every stem that a typo could be of', () => {
  const typed = fc.constantFrom('movei', 'kitchen', 'book', 'dollr', 'wil', 'strase', 'movy');
  const property = fc.property(list, typed, (options, word) => {
    const rivals = options
      .flatMap(stemsOf)
      .filter((stem) => stem[0] === word[0] || (stem !== word && stem.endsWith(word)));
    expect(new Set(new NameIndex(options).stems.rivalsOf(word))).toEqual(new Set(rivals));
  });
  fc.assert(property, SEEDED);
});

it('finds the longest name from each word of a sentence on', () => {
  const property = fc.property(list, text, text, (options, before, after) => {
    const { names } = new NameIndex(options);
    const { words } = parse(`${before} ${options.at(-1)?.label} ${after}`);
    const labels = options.map(({ label }) => keyOfText(label));
    const aliases = options.map((entry) => entry.aliases.map(keyOfText));
    words.forEach((_, start) => {
      const matches = words.slice(start).flatMap((_, more) => {
        const key = keyOf(words.slice(start, start + more + 1));
        const indices = labels.includes(key)
          ? indicesWhere(labels, (label) => label === key)
          : indicesWhere(aliases, (each) => each.includes(key));
        return indices.length > 0 ? [{ end: start + more + 1, indices }] : [];
      });
      expect(names.longestAt(new RunningKey(words), start)).toEqual(matches.at(-1));
    });
  });
  fc.assert(property, SEEDED);
});

it('tells apart words that have the same hash', () => {
  // The two halves of a Thue-Morse word collide under any polynomial hash of 32 bits.
  let [one, other] = ['a', 'b'];
  while (one.length < 256) [one, other] = [one + other, other + one];
  expect(hashOf(one)).toBe(hashOf(other));

  const both = new NameIndex([{ label: one }, { label: other }]);
  expect([both.holding(other), both.names.named(other)]).toEqual([[1], [1]]);
  const first = new NameIndex([{ label: one }]);
  expect([first.holding(other), first.names.longestAt(new RunningKey([other]), 0)]).toEqual([[], undefined]);
});

it('makes room for more words than it expected', () => {
  const label = Array.from({ length: 240 }, (_, n) => 'bcdfg'[n % 5]).join(' ');
  const index = new NameIndex([{ label: `${label} x` }, { label: `${label} z` }]);
  expect(['b', 'x', 'z'].map((word) => index.holding(word))).toEqual([[0, 1], [0], [1]]);
});

const wordAt = (n) => `a${n.toString(16).replace(/./g, (digit) => 'bcfhjklmpqrtvwxz'[parseInt(digit, 16)])}`;

it('offers no rivals in a crowded list', () => {
  const rivalsAmong = (length) =>
    new NameIndex(Array.from({ length }, (_, n) => ({ label: wordAt(n) }))).stems.rivalsOf('abcde');
  expect([rivalsAmong(600).length, rivalsAmong(601).length]).toEqual([600, 0]);
});

it('does not count towards a crowd the words that merely hold the typo', () => {
  const others = Array.from({ length: 700 }, (_, n) => ({ label: `${wordAt(n)}budgetwork` }));
  expect(new NameIndex([...others, { label: 'Budget' }]).stems.rivalsOf('budgex')).toEqual(['budget']);
});
