import { Pattern } from './pattern.js';

const words = (text) => text.split(' ').filter(Boolean);

it.each([
  ['go back', 'go back', true],
  ['go back', 'go back now', false],
  ['(go|come, head) back', 'head back', true],
  ['very* good', 'very very good', true],
  ['very+ good', 'good', false],
  ['the? end', 'end', true],
  ['the _ one', 'the warm one', true],
  ['the _ one', 'the one', false],
  ['... again', 'do all that again', true],
  ['<ing> at <digits>', 'leaving at 4:30', true],
  ['(baked|<ed>) beans', 'baked beans', true],
  ['(a*)* b', 'a a b', true],
])('%s on "%s" is %s', (source, text, expected) => {
  expect(new Pattern(source).matches(words(text))).toBe(expected);
});

it('tells where matches end', () => {
  const pattern = new Pattern('no+');
  expect(pattern.ends(words('oh no no thanks'), 1)).toEqual([2, 3]);
  expect(pattern.skip(words('oh no'))).toBe(0);
  expect(pattern.occursIn(words('oh no'))).toBe(true);
});

it('stays right when it has more states than it keeps', () => {
  const pattern = new Pattern(`... a ${'_ '.repeat(11)}`);
  for (let bits = 4096; bits < 8192; bits++) {
    const said = [...bits.toString(2)].map((bit) => (bit === '1' ? 'a' : 'b'));
    expect(pattern.matches(said)).toBe(said[1] === 'a');
  }
});

it.each(['(a|b', 'a)', 'a,,b'])('refuses %s', (source) => {
  expect(() => new Pattern(source).matches([])).toThrow(SyntaxError);
});
