import fc from 'fast-check';
import { indicesWhere } from '../sets.js';
import { postingsOf } from './postings.js';

const stemOf = (word) => word.replace(/(?<=.)s$/, '');

// So few letters, in so few bins, that words both repeat and collide.
const words = fc.string({ unit: fc.constantFrom('a', 'й', 's'), minLength: 1, maxLength: 3 });
const lists = fc.array(fc.array(words, { maxLength: 6 }), { maxLength: 40, size: 'max' });

const postingsFor = (labels) =>
  postingsOf(
    labels.map((label) => label.map((word) => `${word} `).join('')),
    stemOf,
  );

it('finds the options that a search of every label finds, each time it is asked', () => {
  const agree = (labels, stem) => {
    const postings = postingsFor(labels);
    const holders = indicesWhere(labels, (label) => label.map(stemOf).includes(stem));
    const expected = holders.length > 0 ? holders : undefined;

    expect([postings.get(stem), postings.get(stem)]).toEqual([expected, expected]);
  };

  fc.assert(fc.property(lists, words, agree), { seed: 11, numRuns: 2000 });
});

it('gives the stems that start with a letter', () => {
  const postings = postingsOf([' red boats ', '', ' blue  boat '], stemOf);

  expect(postings.stemsFrom('b')).toEqual(['boat', 'blue', 'boat']);
});
