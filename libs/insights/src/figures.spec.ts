import { COLOURS, optionsOf, workbench } from '../../../test/insights/workbench.js';

const counts = (portions) =>
  Object.fromEntries(Object.entries(portions).map(([key, { count }]) => [key, count]));
const DESCRIPTION = 'the one like the sky';
const FLIGHTS = [
  { id: 'ib', label: 'Iberia 11:40', facts: { price: 142 } },
  { id: 'lh', label: 'Lufthansa 14:30', facts: { price: 99 } },
  { id: 'kl', label: 'KLM 19:05', facts: { price: 300 } },
];

test.each([
  ['picked', ['second']],
  ['picked', ['will it rain tomorrow?', 'back to the options', 'second']],
  ['picked', ['second', 'stop']],
  ['paused', ['will it rain tomorrow?', 'and in Oslo?']],
  ['resumed', ['will it rain tomorrow?', 'back to the options']],
  ['stopped', ['cancel this']],
  ['rejected', ['none of these']],
  ['abandoned', ['hmm']],
])('a list ends as %s after %j', async (listEnd, messages) => {
  const bench = await workbench();
  await bench.show('s');
  for (const text of messages) await bench.say('s', text);

  const { listsShown, listEnds } = await bench.ask('analytics');
  expect(listsShown).toBe(1);
  expect(listEnds[listEnd]).toEqual({ count: 1, share: 1 });
  expect((await bench.ask('turns', { listEnd })).turns).toHaveLength(1);
  expect((await bench.ask('sessions', { listEnd })).sessions).toHaveLength(1);
});

test('a list that is replaced before any turn is abandoned, and leads to its session', async () => {
  const bench = await workbench();
  await bench.show('s');
  await bench.show('s', ['Oslo', 'Bergen']);
  await bench.say('s', 'Bergen');
  await bench.say('other', 'hello');

  expect(counts((await bench.ask('analytics')).listEnds)).toMatchObject({ abandoned: 1, picked: 1 });
  expect((await bench.ask('sessions', { listEnd: 'abandoned' })).sessions).toMatchObject([
    { sessionId: 's' },
  ]);
});

test('a rule is charged with corrections and with the latest verdict', async () => {
  const bench = await workbench();
  await bench.show('s');
  const { rule, turn } = await bench.say('s', 'second');
  await bench.say('s', 'not that');
  await bench.say('s', 'Blue');
  await bench.write('s', 'giveFeedback', { turn, verdict: 'wrong', expectedOptionId: 'blue' });
  await bench.write('s', 'giveFeedback', { turn, verdict: 'wrong', expectedOptionId: 'blue' });
  expect((await bench.ask('analytics')).rules[0]).toEqual({
    rule,
    turns: 1,
    corrected: 1,
    markedRight: 0,
    markedWrong: 1,
  });
  expect((await bench.ask('turns', { verdict: 'wrong', corrected: true })).turns).toMatchObject([
    { turn, text: 'second', option: { id: 'green', label: 'Green' }, expectedOptionId: 'blue' },
  ]);

  await bench.write('s', 'giveFeedback', { turn, verdict: 'right' });
  expect((await bench.ask('analytics')).rules[0]).toEqual({
    rule,
    turns: 1,
    corrected: 1,
    markedRight: 1,
    markedWrong: 0,
  });
});

test('unresolved messages are grouped whatever their case, accents and end punctuation', async () => {
  const bench = await workbench();
  const long = `the ${'very '.repeat(150)}nice one`;
  for (const [index, text] of ['the café one', 'The CAFE  one.', '???', long, 'Red'].entries()) {
    await bench.show(`s${index}`);
    await bench.say(`s${index}`, text);
  }

  const { unresolved, unresolvedMessages } = await bench.ask('analytics');
  expect(unresolved).toEqual({ count: 4, share: 0.8 });
  expect(unresolvedMessages).toEqual([
    { message: 'The CAFE  one.', count: 2 },
    { message: '???', count: 1 },
    { message: long.slice(0, 500), count: 1 },
  ]);
  for (const { message, count } of unresolvedMessages)
    expect((await bench.ask('turns', { message, unresolved: true })).turns).toHaveLength(count);
});

test('a model call counts from its start, and its turn only once', async () => {
  const bench = await workbench({ withModel: true });
  await bench.show('s');
  const called = bench.model.nextCall();
  const answer = bench.say('s', DESCRIPTION);
  const call = await called;
  expect(await bench.ask('analytics')).toMatchObject({
    turns: 1,
    kinds: { pending: 1 },
    counters: { grounding_llm_called: 1, grounding_llm_select: 0 },
  });

  call.answer({ kind: 'selected', index: 2, durationMs: 1234, inputTokens: 50, outputTokens: 5 });
  await answer;
  const { turns, kinds, counters, settledBy, model } = await bench.ask('analytics');
  expect({ turns, kinds }).toEqual({ turns: 1, kinds: { select: 1 } });
  expect(counters).toMatchObject({ grounding_llm_called: 1, grounding_llm_select: 1 });
  expect(counts(settledBy)).toEqual({ rules: 0, model: 1, question: 0, nobody: 0, host: 0 });
  expect(model).toEqual({
    timedCalls: 1,
    latencyMs: { mean: 1234, p50: 1300, p95: 1300, p99: 1300 },
    latencies: [{ minMs: 1201, maxMs: 1300, count: 1 }],
    inputTokens: 50,
    outputTokens: 5,
  });
});

test("percentiles of the model's latency are by nearest rank", async () => {
  const bench = await workbench({ withModel: true });
  for (let call = 1; call <= 20; call++) {
    await bench.show('s');
    void bench.model
      .nextCall()
      .then(({ answer }) => answer({ kind: 'need_more_info', durationMs: call * 10 }));
    await bench.say('s', DESCRIPTION);
  }
  expect((await bench.ask('analytics')).model.latencyMs).toEqual({ mean: 105, p50: 100, p95: 190, p99: 200 });
});

test('a turn keeps the tags that its session had then, starting from the defaults', async () => {
  const bench = await workbench({ config: { tags: { release: '1' } } });
  await bench.say('s', 'hello');
  await bench.write('s', 'configure', { userId: 'ada', tags: { release: '2', tenant: 'a' } });
  await bench.say('s', 'hello');
  await bench.say('s', 'hello');
  await bench.write('s', 'configure', { tags: {} });
  await bench.say('s', 'hello');

  expect((await bench.ask('analytics', { groupBy: 'tag:release' })).series).toMatchObject([
    { group: '1', turns: 1 },
    { group: '2', turns: 2 },
    { group: null, turns: 1 },
  ]);
  expect((await bench.ask('analytics', { userId: 'ada' })).turns).toBe(4);
  expect((await bench.ask('analytics', { userId: 'nobody' })).turns).toBe(0);
  expect((await bench.ask('sessions')).sessions).toMatchObject([{ userId: 'ada', tags: {}, turns: 4 }]);
  expect((await bench.ask('tags')).tags).toEqual([
    { key: 'release', values: ['1', '2'] },
    { key: 'tenant', values: ['a'] },
  ]);
});

test('a user is found in every session that ever had the id, and in what was said before it was set', async () => {
  const bench = await workbench();
  await bench.show('s');
  await bench.say('s', 'hmm');
  await bench.status();
  await bench.write('s', 'configure', { userId: 'ada' });
  await bench.say('s', 'second');
  await bench.write('s', 'configure', { userId: 'bob' });
  await bench.say('s', 'hello');

  expect(await bench.ask('analytics', { userId: 'ada' })).toMatchObject({
    turns: 2,
    listEnds: { picked: { count: 1 } },
  });
  expect((await bench.ask('turns', { userId: 'ada' })).turns).toMatchObject([
    { turn: 2 },
    { turn: 1, userId: 'ada' },
  ]);
  expect((await bench.ask('turns', { userId: 'bob' })).turns).toMatchObject([{ turn: 3 }]);
  expect((await bench.ask('lists', { userId: 'ada', sessionId: 's' })).lists).toMatchObject([
    { ending: 'picked', turn: 2, size: 3, labels: ['Red', 'Green', 'Blue'] },
  ]);
  for (const userId of ['ada', 'bob'])
    expect((await bench.ask('sessions', { userId })).sessions).toMatchObject([
      { sessionId: 's', userId: 'bob' },
    ]);
});

test("a turn has its message's locale or else its session's, however the tag was spelt", async () => {
  const bench = await workbench();
  await bench.write('a', 'configure', { locale: 'pt_br' });
  await bench.say('a', 'oi');
  await bench.say('a', 'hola', { locale: 'ES' });
  await bench.say('a', 'oi');
  await bench.show('b');
  await bench.say('b', '2', { locale: 'es' });
  await bench.say('c', 'hello');

  expect((await bench.ask('analytics', { groupBy: 'locale' })).series).toMatchObject([
    { group: 'en', turns: 1, listsShown: 0 },
    { group: 'es', turns: 2, listsShown: 1 },
    { group: 'pt-BR', turns: 2 },
  ]);
  expect((await bench.ask('turns', { locale: 'PT-br' })).turns).toMatchObject([
    { turn: 3 },
    { turn: 1, locale: 'pt-BR' },
  ]);
  expect((await bench.ask('sessions', { locale: 'es' })).sessions).toMatchObject([
    { sessionId: 'b', locale: 'es' },
  ]);
  expect((await bench.ask('tags')).locales).toEqual(['en', 'es', 'pt-BR']);
});

test('picks of several, by a fact and from a list that the host wrote count, as do passes when unsure', async () => {
  const bench = await workbench({ config: { policy: { whenUnsure: 'pass' } } });
  for (const text of ['1 and 3', 'the cheapest', '3pm', 'the blue one', 'the second one innit']) {
    await bench.write('s', 'showOptions', { options: FLIGHTS, multiple: true });
    await bench.say('s', text);
  }
  await bench.write('s', 'recordReply', { text: '1. KLM 19:05\n2. Iberia 11:40', options: FLIGHTS });
  await bench.say('s', 'the second one');

  expect(await bench.ask('analytics')).toMatchObject({
    kinds: { select: 2, select_many: 1, pass: 3 },
    vias: { fact: 1, position: 2 },
    reasons: [
      { kind: 'pass', reason: 'no_match', count: 1 },
      { kind: 'pass', reason: 'unsure', count: 2 },
    ],
    settledBy: { rules: { count: 4 }, host: { count: 2 } },
    unresolved: { count: 2 },
    listsShown: 6,
    listEnds: { picked: { count: 3 } },
  });
  expect((await bench.ask('turns', { kind: 'select_many' })).turns).toMatchObject([
    { option: null, options: [{ id: 'ib' }, { id: 'kl' }] },
  ]);
  expect((await bench.ask('lists')).lists[0].labels).toEqual(['KLM 19:05', 'Iberia 11:40']);
  expect((await bench.ask('unknownWords')).words.map(({ word }) => word)).toEqual(['blue', 'innit']);
});

test.each([
  ['picked', ['the first one from before']],
  ['resumed', ['back to the flights']],
  ['picked', ['back to the flights', 'the second one']],
])('an earlier list ends as %s after %j, and counts once', async (ending, messages) => {
  const bench = await workbench({ config: { policy: { earlierLists: true } } });
  await bench.write('s', 'showOptions', { listId: 'results', noun: 'flight', options: FLIGHTS });
  await bench.write('s', 'showOptions', { listId: 'results', options: optionsOf(COLOURS) });
  for (const text of messages) await bench.say('s', text);

  expect((await bench.ask('lists')).lists).toMatchObject([
    { labels: COLOURS, ending: 'abandoned' },
    { ending, turn: messages.length },
  ]);
});

test('weeks start on Monday, and points are cut to the period', async () => {
  const bench = await workbench();
  for (const at of ['2026-01-25T23:59:59.999Z', '2026-01-26T00:00:00Z', '2026-02-11T12:00:00Z']) {
    bench.clock.now = Date.parse(at);
    await bench.say('s', 'hello');
  }
  const { series } = await bench.ask('analytics', {
    interval: 'week',
    from: '2026-01-24',
    to: '2026-02-12T01:00',
  });
  expect(series).toMatchObject([
    { from: '2026-01-24T00:00:00.000Z', to: '2026-01-26T00:00:00.000Z', turns: 1 },
    { from: '2026-01-26T00:00:00.000Z', to: '2026-02-02T00:00:00.000Z', turns: 1 },
    { from: '2026-02-09T00:00:00.000Z', to: '2026-02-12T01:00:00.000Z', turns: 1 },
  ]);
});
