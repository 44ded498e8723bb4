import { tokenizer } from './tokens.js';

it.each([
  ['2\ufe0f\u20e3', '2'],
  ['②', '2'],
  ['２', '2'],
  ['٢', '2'],
  ['๒', '2'],
  ["1'200", '1200'],
  ['1\u202f200,50', '1200,50'],
])('reads all of %s as the number %s', (text, key) => {
  expect(tokenizer()(text)).toEqual([{ type: 'number', key, from: 0, to: text.length }]);
});
