import { estimateTokens, promptFor } from './prompt.js';

const SENTENCE = 'A quiet room that looks onto the garden, with breakfast. ';
const hotels = (count: number, more = {}) =>
  Array.from({ length: count }, (_, index) => ({
    id: `h${index}`,
    label: `Hotel ${index}`,
    aliases: ['inn'],
    description: SENTENCE.repeat(6),
    facts: { price: 100 + index },
    ...more,
  }));
const ask = (candidates, contextTokens = 4096, text = 'the quiet one') =>
  promptFor({ text, candidates, clarifier: null }, contextTokens);

it.each([
  [3, 4096, 300, true],
  [100, 32_768, 300, true],
  [40, 4096, 120, true],
  [60, 4096, 40, true],
  [100, 4096, undefined, true],
  [100, 3000, undefined, false],
])(
  'gives each of %d options in %d tokens a description of %s characters',
  (count, context, length, hasFacts) => {
    const { system, user } = ask(hotels(count), context)!;
    const { candidates, message } = JSON.parse(user);

    expect(candidates.map(({ label, description, facts }) => [label, description?.length, facts])).toEqual(
      hotels(count).map(({ label, facts }) => [label, length, hasFacts ? facts : undefined]),
    );
    expect(message).toBe('the quiet one');
    expect(estimateTokens(system + user)).toBeLessThan(context);
  },
);

it('would rather give no prompt than cut a label or the message', () => {
  expect(ask(hotels(100, { label: SENTENCE.repeat(4) }))).toBeUndefined();
  expect(ask(hotels(2), 4096, SENTENCE.repeat(300))).toBeUndefined();
});

it('counts a token for each digit, and for each byte of other scripts', () => {
  expect(['12345', '寿司', '🍣'].map(estimateTokens)).toEqual([5, 6, 4]);
});
