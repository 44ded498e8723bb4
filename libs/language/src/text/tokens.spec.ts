import fc from 'fast-check';
import { joinedKey, tokenizer } from './tokens.js';

const SPELLINGS = { aue: 'aue', ue: 'u' };
const [byWords, byRuns] = [tokenizer(SPELLINGS), tokenizer(SPELLINGS, 'runs')];

const CHARACTERS = Array.from("aBcuE   --+#,.?¿'019:/\née\u0301ßйΣİ日のー™②…–\u202f👍กＡﷺ");
const texts = fc.string({ unit: fc.constantFrom(...CHARACTERS), maxLength: 16 });

it('takes words with a space between them as one run', () => {
  const keys = byRuns('Grand Café Müller, room 12').map(({ key }) => key);

  expect(keys).toEqual(['grand cafe muller', ',', 'room', '12']);
});

it('finds the same words in a label, by runs, as in a message that spells it out', () => {
  const words = (tokens) => tokens.flatMap(({ type, key }) => key.split(' ').map((word) => [type, word]));
  const agree = (text) => {
    expect(words(byRuns(text))).toEqual(words(byWords(text)));
    expect(joinedKey(byRuns(text))).toBe(joinedKey(byWords(text)));
  };

  fc.assert(fc.property(texts, agree), { seed: 11, numRuns: 5000 });
});
