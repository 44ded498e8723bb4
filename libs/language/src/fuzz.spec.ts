import fc from 'fast-check';
import { enumerates, readMessage } from './index.js';

const SEEDED = { seed: 20_240_229, numRuns: 600 };
const VERBS = ['open', 'go to', '__proto__', '', '💥'];

const PIECES = `the not one first second last option 2 # 1st back to go open it again yes no stop please or and , ? . - in from
  chat i mean red green what is __proto__ constructor $& \0 \ud83d \udc00 👍 ❌ שלום مرحبا 東京 é ß İ ﬁ １ c++ 's n't 99999999999999999999`;
const piece = fc.constantFrom(...PIECES.split(/ +|\n/));
const text = fc.oneof(
  { weight: 5, arbitrary: fc.array(piece, { maxLength: 7 }).map((pieces) => pieces.join(' ')) },
  { weight: 1, arbitrary: fc.array(piece, { maxLength: 120 }).map((pieces) => pieces.join(' ')) },
  { weight: 1, arbitrary: fc.array(piece).map((pieces) => pieces.join('')) },
  { weight: 1, arbitrary: fc.string({ unit: 'binary' }) },
);
const option = fc.record(
  { label: text, aliases: fc.array(text, { maxLength: 2 }), badge: piece },
  { requiredKeys: ['label'] },
);
const list = fc.array(option, { maxLength: 5 });

const FLAGS =
  `stop isYes opensWithYes repair keepsChoosing isHesitation isBareNumber isPosition isDescription isCommand
  verb reference`.split(/\s+/);

/** Asks for every reading, and gives each index that any of them returned. */
function indicesFrom(message, options) {
  for (const flag of FLAGS) void message[flag];
  for (const method of ['rejects', 'isNoise', 'changesTopic']) message[method](options);
  const choice = message.choose(options);
  const request = message.requests(options);
  const named = message.namesList(options);
  const rests = [named?.rest, message.returnsTo(options, 'Which?')?.rest].filter(Boolean);
  return [
    message.equalsLabels(options),
    message.mentions(options),
    [choice, ...rests.map((rest) => rest.choose(options))].map((each) => each?.index ?? each?.indices),
    request?.whole,
    request?.partial,
    named?.list === 'chat' ? [] : named?.list,
  ]
    .flat(2)
    .filter((index) => index !== undefined);
}

it('reads any text against any list, and points only inside the list', () => {
  const property = fc.property(text, list, (said, options) => {
    for (const index of indicesFrom(readMessage(said, VERBS), options)) expect(options[index]).toBeDefined();
    expect(typeof enumerates(said)).toBe('boolean');
  });
  fc.assert(property, SEEDED);
});

it('finds every label that is typed as it stands', () => {
  const property = fc.property(list, (options) => {
    options.forEach(({ label }, index) =>
      expect(readMessage(label, VERBS).equalsLabels(options)).toContain(index),
    );
  });
  fc.assert(property, SEEDED);
});

it('never picks an option that is negated', () => {
  const options = ['Red', 'Green', 'Blue'].map((label) => ({ label }));
  const said = fc.tuple(
    fc.constantFrom('', 'yes, ', 'please ', 'hmm ', 'actually, ', 'I think '),
    fc.constantFrom(
      'not',
      "I don't want",
      "don't open",
      'never',
      'anything but',
      "let's not go with",
      "I wouldn't pick",
    ),
    fc.constantFrom('green', 'the green one', 'the second one', 'option 2', '2', 'grean'),
    fc.constantFrom('', ' please', ', thanks', '?', ' is good', ' for now'),
  );
  const property = fc.property(said, ([before, negation, name, after]) => {
    expect(readMessage(`${before}${negation} ${name}${after}`, VERBS).choose(options)?.kind).not.toBe('pick');
  });
  fc.assert(property, SEEDED);
});

// With unbounded backtracking, these would outlast the test's time-out by ages.
it.each([
  'a',
  "a'",
  '1.',
  '1,0',
  ' ',
  '-',
  '+',
  'please ',
  'no ',
  'not the ',
  'stop ',
  'red or ',
  '\n',
  '* ',
  '> ',
])('gets through a long run of %j', (unit) => {
  const options = [{ label: unit.repeat(100) }, { label: 'Red' }];
  const indices = indicesFrom(readMessage(`${unit.repeat(1000).slice(0, 999)}x`, VERBS), options);
  expect(indices.every((index) => index < options.length)).toBe(true);
  expect(enumerates(unit.repeat(100_000))).toBe(false);
});
