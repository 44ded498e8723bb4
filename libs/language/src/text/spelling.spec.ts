import fc from 'fast-check';
import { spacedKey, speller } from './spelling.js';
import { tokenizer } from './tokens.js';

const SPELLINGS = { aue: 'aue', ue: 'u', 車: '车' };
const [tokenize, spell] = [tokenizer(SPELLINGS), speller(SPELLINGS)];

const CHARACTERS = Array.from(
  "aBcuE   --+#,.?¿'’0192:/\née\u0301ßйΣİ日車⾞のーｶﾞ™②½㎡¨…–~〜−－\u00a0\u202f👍กำ٣５Ａﷺ\u20e3",
);
const textsOf = (characters) => fc.string({ unit: fc.constantFrom(...characters), maxLength: 24 });

it('spells a label without its case, accents, pauses and separators of thousands', () => {
  expect(spell("Grand Café Müller, 2–4 beds (CHF 1'200)").tokens).toBe(
    ' grand cafe muller 2 - 4 beds chf 1200 ',
  );
});

it('keeps the characters of a word together only in `words`', () => {
  expect(spell('東京ホテル 2')).toEqual({ tokens: ' 東 京 ホ テ ル 2 ', words: ' 東京 ホテル 2 ' });
});

it('keeps a word of such a script apart from a number that it touches', () => {
  expect(spell('ราคา12บาท').words).toBe(' ราคา 12 บาท ');
});

it.each([
  ['any script', CHARACTERS],
  ['numbers and dashes', Array.from("1120a  -–~−,'")],
])('spells a label as a message that types it out is read: %s', (_, characters) => {
  const agree = (text) => {
    const { tokens, words } = spell(text);
    expect(tokens).toBe(spacedKey(tokenize(text)));
    expect(words.replaceAll(' ', '').normalize('NFD')).toBe(tokens.replaceAll(' ', '').normalize('NFD'));
  };

  fc.assert(fc.property(textsOf(characters), agree), { seed: 11, numRuns: 5000 });
});
