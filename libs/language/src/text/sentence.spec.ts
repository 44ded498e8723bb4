import { parse } from './sentence.js';

it.each([
  ["Don't open John's o'clock", 'do not open johns oclock'],
  ['C++ c# c+d c#5 AB- e-mail', 'c++ c# c + d c # 5 ab- e mail'],
  ['-5 a-5 4:30 1,000 1,00 2. 2nd 2nds', '-5 a 5 4:30 1,000 1 00 2 2nd 2 nds'],
  ['noooo hmmm good aaa 1000', 'no hm good aaa 1000'],
  ['R&D $5 50% 👍👍', 'r and d $ 5 50 % 👍 👍'],
  ['Crème Straße İzmir ΟΔΟΣ Ёж', 'creme strasse izmir οδοσ еж'],
  ['ｆｕｌｌ ﬁt 𝐁old it’s 東京 𐐀a-', 'full fit bold it is 東京 𐐨a-'],
  ['a\ud83d \udc00b', 'a b'],
])('reads %j as "%s"', (text, words) => {
  expect(parse(text).words.join(' ')).toBe(words);
});

it.each([
  ['red, green', 2],
  ['red - green', 2],
  ['red--green', 2],
  ['red-green', 1],
  ['red -green', 1],
  ['at 4:30 or 1.5', 1],
  ['(red) green\nblue?', 3],
])('finds in %j %d clauses', (text, count) => {
  expect(parse(text).clauses).toHaveLength(count);
});

it('reads a word alike whatever scripts stand beside it', () => {
  for (let code = 0xa0; code < 0x500; code++) {
    const word = `a${String.fromCharCode(code)}b`;
    expect([word, ...parse(word).words, '東']).toEqual([word, ...parse(`${word} 東`).words]);
  }
});
