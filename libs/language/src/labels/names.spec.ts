import { Name, Names } from './names.js';

const names = new Names();
[' ryan air ', ' ryanair ', ' gate 1 2 ', ' gate 12 '].forEach((spelt, option) => {
  names.add(new Name(option, spelt.trim(), spelt));
});
const optionsOf = (found) => found.map(({ option }) => option);

it('finds a name wherever the spaces between its words fall', () => {
  expect(optionsOf(names.get(' ry anair '))).toEqual([0, 1]);
});

it('tells numbers apart by their spaces, though their hashes are the same', () => {
  expect(optionsOf(names.get(' gate 12 '))).toEqual([3]);
  expect(optionsOf(names.get(' gate 1 2 '))).toEqual([2]);
});

it('finds the names that a channel may have cut short, within a word or a number', () => {
  expect(optionsOf(names.startingWith(' ryan a '))).toEqual([0, 1]);
  expect(optionsOf(names.startingWith(' gate 1 '))).toEqual([2, 3]);
});
