import { SourceDocument } from '@whichone/files';
import { parseScenarios } from './read-scenarios.js';
import { runScenario } from './run-scenario.js';

const parse = (text) => parseScenarios(new SourceDocument('f.yaml', text));
/** The steps are on line 3 and after. */
const withSteps = (...steps) => `- name: test\n  steps:\n${steps.map((step) => `    - ${step}\n`).join('')}`;
const run = (...steps) => runScenario(parse(withSteps(...steps))[0]);

const LIST = 'show: [Red, { id: g, label: Green, payload: { n: 1 } }]';
const VAGUE = 'say: the one like grass';

describe('a bad file names its line', () => {
  test.each([
    ['[]', 'line 1: the file must be a list of at least one scenario'],
    ['name: x', 'line 1: the file must be a list'],
    ['- steps: [{ say: a }]', 'line 1: name is required'],
    ['- name: x\n  steps: []', 'line 2: steps must be a list of at least one step'],
    ['- name: x\n  step: []', 'line 2: step is an unknown key'],
    [
      '- name: x\n  steps: [{ say: a }]\n  config:\n    policy:\n      pausedTurns: two',
      'line 5: config.policy.pausedTurns must be a whole number',
    ],
    [withSteps('say: a', 'sya: b'), 'line 4: sya is an unknown key'],
    [withSteps('hello'), 'line 3: a step must be an object'],
    [withSteps('{ say: a, show: [b] }'), 'line 3: a step must have exactly one action'],
    [withSteps('{ say: a, as: b }'), 'line 3: as is an unknown key'],
    [withSteps('say: " "'), 'line 3: say must not be blank'],
    [withSteps('show:\n      - a\n      - a'), 'line 5: show[1].id is repeated'],
    [
      withSteps('screen:\n        A: [x]\n        B:\n          - { id: y }'),
      'line 6: screen.B[0].label is required',
    ],
    [withSteps('action: { actionId: a, status: over }'), 'line 3: action.status must be one of'],
    [withSteps('reset: false'), 'line 3: reset must be true'],
    [withSteps('wait: 10'), 'line 3: wait must be a time such as'],
    [withSteps('{ say: a, llm: 0 }'), 'line 3: llm must be a position from 1'],
    [withSteps('say: a\n      expect:\n        selects: b'), 'line 5: expect.selects is an unknown key'],
    [withSteps('{ say: a, expect: { not: selected } }'), 'line 3: expect.not must be one of'],
    [withSteps('{ say: a, expect: { without: [ListPause] } }'), 'is "ListPause", which is no type of event'],
  ])('%#: %s', (text, message) => expect(() => parse(text)).toThrow(message));
});

test('a number where text belongs is text as written, and a payload keeps its numbers', async () => {
  expect(
    await run(
      '{ show: [007, 1.10, True, { id: 4, label: 2.0, payload: 2.50 }], expect: { pills: ["007", 1.10, "True", "2.0"] } }',
      '{ click: 4, expect: { select: 2.0, payload: 2.5 } }',
      '{ screen: { payload: [1, 2], confirm: [true] }, focus: payload }',
    ),
  ).toBeUndefined();
});

test('a failure says where, what was wanted and what came', async () => {
  expect(await run(LIST, '{ say: second, expect: { select: Red, list: active, via: position } }')).toEqual([
    'f.yaml:4: test',
    '  step 2: say "second"',
    '  wanted select: "Red", list: "active"',
    '  got    select: "Green", rule: "select.position", list: "soft_active"',
  ]);
});

test.each([
  ...[
    'select: Red',
    'execute: Green',
    'about: Green',
    'ask: no_list',
    'stop: none',
    'pass: answer',
    'kind: ask',
  ],
  ...[
    'not: select',
    'source: paused',
    'via: label',
    'capability: open',
    'actionId: a',
    'payload: { n: "1" }',
  ],
  ...['reply: Hi', 'rule: x', 'pills: [Red, Green]', 'list: null', 'sets: []', 'without: [OrdinalResolved]'],
  'events: [TurnCompleted, UtteranceReceived]',
  ...[
    'selectMany: [Green]',
    'never: g',
    'mentions: [Green]',
    'candidates: [Green]',
    'question: which_option',
  ],
  ...['rest: more', 'verb: open', 'not: [ask, select]'],
])('every expectation can fail: %s', async (expectation) => {
  const failure = await run(LIST, `{ say: second, expect: { ${expectation} } }`);
  expect(failure[2]).toContain(`wanted ${expectation.split(':')[0]}:`);
});

test.each([
  [[LIST, '{ say: first, llm: 1 }'], 'wanted a call to the model'],
  [[LIST, `{ ${VAGUE}, llm: 2 }`, VAGUE], 'wanted no call to the model'],
  [[LIST, `{ ${VAGUE}, llm: pending, expect: { kind: select } }`], 'got    a call that never ended'],
  [[LIST, `{ ${VAGUE}, llm: pending, expect: { kind: select } }`, 'say: first'], 'got    kind: "superseded"'],
  [['answer: 1'], 'wanted a pending call'],
  [['click: Red'], 'wanted pills to click'],
  [[LIST, 'click: Blue'], 'got    optionId is not the id of an option'],
])('a step that cannot go as written fails %#', async (steps, message) => {
  expect((await run(...steps)).join('\n')).toContain(message);
});

test('a pending call can be overtaken, or answered later', async () => {
  expect(
    await run(
      LIST,
      `{ ${VAGUE}, llm: pending, expect: { kind: superseded } }`,
      '{ say: stop, expect: { stop: execution } }',
      `{ ${VAGUE}, llm: off, expect: { ask: which_option, without: [GroundingLlmCalled] } }`,
      `{ ${VAGUE}, llm: pending }`,
      'config: { tags: { release: 1.10 } }',
      '{ answer: 2, expect: { select: g, via: llm } }',
    ),
  ).toBeUndefined();
});

test.each([
  ['599s', 'execution'],
  ['10m', 'none'],
])('time passes on a wait of %s', async (time, scope) => {
  const running = 'action: { actionId: a, status: running }';
  expect(await run(running, `wait: ${time}`, `{ say: stop, expect: { stop: ${scope} } }`)).toBeUndefined();
});

test('the keys beside a step reach its write, with numbers and flags where they belong', () => {
  const [{ steps }] = parse(
    withSteps(
      '{ show: [{ id: 1, label: 2, facts: { price: 1.50, time: 09:30, direct: true } }], noun: 7, verbs: [book], multiple: true, firstNumber: 6 }',
      '{ say: dos, locale: es }',
      'host: { text: Tea?, options: [Tea], listId: l }',
      'config: { policy: { confirmMinutes: 5, earlierLists: true } }',
    ),
  );
  expect(steps.map(({ action }) => action.write.body)).toStrictEqual([
    {
      options: [{ id: '1', label: '2', facts: { price: 1.5, time: '09:30', direct: true } }],
      ...{ noun: '7', verbs: ['book'], multiple: true, firstNumber: 6 },
    },
    { text: 'dos', locale: 'es' },
    { text: 'Tea?', options: [{ id: 'Tea', label: 'Tea' }], listId: 'l' },
    { policy: { confirmMinutes: 5, earlierLists: true } },
  ]);
});
