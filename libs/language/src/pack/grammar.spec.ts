import { languageOf } from './language.js';

/** The slots of each way in which `pattern` matches all of `text`. */
function matches(pattern, text, pack = {}) {
  const { tokenize, findPhrases } = languageOf({
    locale: 'en',
    ...pack,
    phrases: { fact: [pattern].flat() },
  });
  const tokens = tokenize(text);
  return findPhrases(tokens)
    .filter(({ from, to }) => to - from === tokens.length)
    .map(({ slots }) => slots);
}

test.each([
  ['a (b | c) [d]', ['a b', 'A  C d'], ['a', 'a b c']],
  ['primer(o|a)[s]', ['primero', 'primeras'], ['primer']],
  ['no, wait', ['no wait', 'no, wait', 'no. Wait'], ['no? wait']],
  ['a [, b]', ['a, b', 'a b'], ['a, c']],
  ["don't", ['don’t', 'dont'], ['don']],
  ['größe', ['GROSSE', 'ｇｒöße'], ['gros']],
  ['=sí', ['sí', 'SÍ', 'si\u0301'], ['si']],
  ['第 <digits> 个', ['第２个', '第 ٢ 个'], ['第个']],
])('%s', (pattern, matching, others) => {
  const found = [...matching, ...others].filter((text) => matches(pattern, text).length > 0);
  expect(found).toEqual(matching);
});

test('a word whose accent the pack insists on is no longer the plain word', () => {
  expect(matches(['e {day=1}', '=é {day=2}'], 'é')).toEqual([{ day: 2 }]);
  expect(matches(['e {day=1}', '=é {day=2}'], 'e')).toEqual([{ day: 1 }]);
});

test('values add up and multiply', () => {
  const words = { myriads: '<amount> 万 {*10000}', sum: '{value:myriads} [<digits>]' };
  expect(matches('{price:sum} 円', '1.2万500円', { words })).toEqual([{ price: 12_500 }]);
});

test.each([
  ['{price:amount}', '1,234.50', { price: 1234.5 }],
  ['{price:amount}', '1.234,50', { price: 1234.5 }],
  ['{price:amount}', '1\u202f234,5', { price: 1234.5 }],
  ['{price:amount}', "1'234", { price: 1234 }],
  ['<clock>', '07:15', { hour: 7, minute: 15, exact: 1 }],
  ['<clock>', '25:00', undefined],
  ['<date>', '25/03', { month: 3, day: 25 }],
  ['<date>', '03.04.2026', { year: 2026, month: 4, day: 3 }],
  ['<date>', '03/04', undefined],
  ['{month:month}', 'March', { month: 3 }],
])('%s reads %s', (pattern, text, slots) => {
  expect(matches(pattern, text)[0]).toEqual(slots);
});
