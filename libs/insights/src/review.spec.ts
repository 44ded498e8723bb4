import { everything, optionsOf, recordTurn, workbench } from '../../../test/insights/workbench.js';

const suspicions = async (bench, query = {}) =>
  (await everything(bench, 'review', query)).map(
    ({ sessionId, turn, suspicion }) => `${sessionId} ${turn} ${suspicion}`,
  );

const selecting = (option, more = {}) => ({
  outcome: { kind: 'select', actionId: 'a', listId: 'l', option, source: 'active', via: 'label' },
  ...more,
});

test.each([
  [['second'], []],
  [['second', 'not that', 'Blue'], ['s 1 repaired']],
  [['second', 'stop'], ['s 1 stopped']],
  [['second', 'will it rain tomorrow?', 'stop'], []],
  [['the ninth one'], ['s 1 walked_away']],
  [['the ninth one', 'will it rain tomorrow?'], ['s 1 walked_away']],
  [['the ninth one', 'Blue'], []],
])('after %j the queue holds %j', async (messages, queue) => {
  const bench = await workbench();
  await bench.show('s');
  for (const text of messages) {
    await bench.say('s', text);
    await bench.status();
  }
  expect(await suspicions(bench)).toEqual(queue);
});

test('a pick that another replaced is corrected, unless the user clicked it', async () => {
  const bench = await workbench();
  for (const id of ['typed', 'clicked']) {
    const { pills } = await bench.show(id, ['Tea', 'Coffee']);
    await (id === 'typed'
      ? bench.say(id, 'Tea')
      : bench.write(id, 'click', { listId: pills.listId, optionId: 'tea' }));
    await bench.say(id, 'the other one');
  }
  expect(await suspicions(bench)).toEqual(['typed 1 corrected']);
});

test('a stop that reaches the action of a pick marks it, also some turns later', async () => {
  const bench = await workbench();
  await bench.show('s');
  const { actionId } = (await bench.say('s', 'second')).outcome;
  await bench.write('s', 'reportAction', { actionId, status: 'running' });
  await bench.say('s', 'will it rain tomorrow?');
  await bench.say('s', 'stop');
  expect(await suspicions(bench)).toEqual(['s 1 stopped']);
});

test("the model's picks are in the queue", async () => {
  const bench = await workbench({ withModel: true });
  await bench.show('s');
  void bench.model.nextCall().then(({ answer }) => answer({ kind: 'selected', index: 2, durationMs: 5 }));
  await bench.say('s', 'the one like the sky');
  expect(await suspicions(bench)).toEqual(['s 1 model']);
});

test('a label is whole, in part or mistyped, with the words on record or without', async () => {
  const bench = await workbench();
  await bench.show('s');
  const option = { id: 'a', label: 'Café Wi-Fi Plan', aliases: ['internet'], description: 'Fast' };
  const cases = [
    ['CAFE wi fi plan, thanks', 'CAFE wi fi plan', null],
    ['the internet one', 'internet', null],
    ['wifi please', 'wifi', 'partial_label'],
    ['the fast one', 'fast', 'partial_label'],
    ['cafe wifi plna', 'cafe wifi plna', 'typo'],
    ['take cafe wifi plan', undefined, null],
    ['wifi please', undefined, 'partial_label'],
    ['intrenet please', undefined, 'typo'],
  ];
  for (const [text, label] of cases)
    await recordTurn(bench, 's', text, label && { label }, selecting(option));
  const turns = (await everything(bench, 'turns')).reverse();
  expect(turns.map(({ text, suspicion }) => [text, suspicion])).toEqual(
    cases.map(([text, , found]) => [text, found]),
  );
});

test('verdicts empty the queue and change its order, but not that of a cursor', async () => {
  const bench = await workbench();
  const [plan] = optionsOf(['Hiring Plan']);
  await bench.show('s');
  for (let turn = 1; turn <= 6; turn++) {
    const label = turn <= 3 ? 'hiring' : 'hirng plan';
    await recordTurn(bench, 's', label, { label }, selecting(plan));
  }
  const first = await bench.ask('review', { limit: 2 });
  expect(first).toMatchObject({ waiting: 6, turns: [{ turn: 6, likelihood: 0.15 }, { turn: 5 }] });

  await bench.write('s', 'giveFeedback', { turn: 6, verdict: 'right' });
  await bench.write('s', 'giveFeedback', { turn: 1, verdict: 'wrong' });
  expect(await suspicions(bench, { limit: 1 })).toEqual([
    's 3 partial_label',
    's 2 partial_label',
    's 5 typo',
    's 4 typo',
  ]);
  const rest = await bench.ask('review', { cursor: first.nextCursor });
  expect(rest.turns.map(({ turn }) => turn)).toEqual([4, 3, 2]);
  expect(rest.suspicions).toContainEqual({
    suspicion: 'partial_label',
    likelihood: 2 / 11,
    waiting: 2,
    right: 0,
    wrong: 1,
  });
  expect(await bench.ask('review', { suspicion: 'typo' })).toMatchObject({
    waiting: 2,
    turns: [{ turn: 5 }, { turn: 4 }],
  });
});

test('a verdict keeps what was meant, can be taken back, and is no activity of the session', async () => {
  const bench = await workbench();
  bench.clock.now = Date.parse('2026-01-01');
  await bench.show('s');
  await bench.say('s', 'the ninth one');
  bench.clock.now = undefined;
  const meant = { expectedKind: 'select', expectedOptionId: 'blue', expectedListId: 'l' };
  await bench.write('s', 'giveFeedback', { turn: 1, verdict: 'wrong', ...meant });
  expect((await bench.ask('turns', { sessionId: 's', turn: 1, reviewed: true })).turns).toMatchObject([
    { verdict: 'wrong', ...meant },
  ]);
  expect(await suspicions(bench)).toEqual([]);

  await bench.write('s', 'giveFeedback', { turn: 1, verdict: 'none', ...meant });
  expect((await bench.ask('turns', { text: 'ninth' })).turns).toMatchObject([
    { verdict: null, expectedKind: null, expectedOptionId: null, expectedListId: null },
  ]);
  expect(await suspicions(bench)).toEqual(['s 1 walked_away']);
  expect((await bench.ask('precision')).rules).toEqual([]);
  expect((await bench.ask('sessions')).sessions).toMatchObject([
    { lastActiveAt: '2026-01-01T00:00:00.000Z' },
  ]);
});

test('precision is by rule and locale, with its sample and interval', async () => {
  const bench = await workbench();
  await bench.show('s');
  const verdicts = { en: ['right', 'right', 'right', 'none'], es: ['right', 'wrong', 'wrong', 'wrong'] };
  let turn = 0;
  for (const [locale, ofLocale] of Object.entries(verdicts)) {
    for (const verdict of ofLocale) {
      await recordTurn(bench, 's', 'text', {}, { locale });
      await bench.write('s', 'giveFeedback', { turn: ++turn, verdict });
    }
  }
  const near = (value) => expect.closeTo(value, 3);
  expect((await bench.ask('precision')).rules).toEqual([
    {
      rule: 'recorded',
      locale: 'es',
      turns: 4,
      right: 1,
      wrong: 3,
      sample: 4,
      precision: 0.25,
      low: near(0.0456),
      high: near(0.6994),
    },
    {
      rule: 'recorded',
      locale: 'en',
      turns: 4,
      right: 3,
      wrong: 0,
      sample: 3,
      precision: 1,
      low: near(0.4385),
      high: near(1),
    },
  ]);
});

test('unknown words count once a turn that they held back, by locale, and lead to those turns', async () => {
  const bench = await workbench();
  await bench.show('s');
  const pasted = Array.from({ length: 20 }, (_, index) => `w${index}`).join(' ');
  for (const [text, unknown, more] of [
    ['la segunda, porfa, PORFA!', 'porfa, PORFA!', { locale: 'es' }],
    ['Pórfa ya', 'Pórfa ya', { locale: 'es', outcome: { kind: 'pass', reason: 'unsure' } }],
    ['second porfa', 'porfa', { outcome: { kind: 'ask', reason: 'confirm_selection' } }],
    ['porfa, the weather', 'porfa, the weather', { outcome: { kind: 'pass', reason: 'new_topic' } }],
    [pasted, pasted, {}],
  ])
    await recordTurn(bench, 's', text, { unknown }, more);

  const { words } = await bench.ask('unknownWords');
  expect(words).toEqual([
    { word: 'pórfa', locale: 'es', count: 2 },
    { word: 'porfa', locale: 'en', count: 1 },
    { word: 'ya', locale: 'es', count: 1 },
  ]);
  for (const { word, locale, count } of words)
    expect(await everything(bench, 'turns', { word, locale })).toHaveLength(count);
  expect(await everything(bench, 'turns', { word: 'PORFA', limit: 1 })).toHaveLength(3);
  expect((await bench.ask('unknownWords', { locale: 'es', limit: 1 })).words).toEqual([words[0]]);
});

test('the most frequent words of any scope are those that counting every turn gives', async () => {
  const bench = await workbench();
  const START = Date.UTC(2026, 0, 1, 20);
  const keys = ['a', 'b', 'acme/a'];
  for (const key of keys) await bench.write(key, 'configure', { tags: { key } });
  // Enough uses to be ranked from the buckets, and the most frequent change as time goes by.
  for (let step = 0; step < 300; step++) {
    bench.clock.now = START + step * 650_001;
    await Promise.all(
      keys.map((key, index) => {
        const text = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37]
          .map((n) => `w${n}x${(step * (index + 1)) % n}y${Math.floor(step / (9 * n))}`)
          .join(' ');
        return recordTurn(bench, key, text, { unknown: text }, { locale: step % 4 ? 'en' : 'es' });
      }),
    );
  }
  const at = (hours) => new Date(START + hours * 3_600_000).toISOString();
  for (const query of [
    {},
    { from: at(1.5), to: at(50.2) },
    { from: at(20), tag: 'key:b' },
    { locale: 'es' },
    { to: at(2) },
  ]) {
    const counts = new Map();
    for (const { unknownWords, locale } of await everything(bench, 'turns', query))
      for (const word of unknownWords)
        counts.set(`${word} ${locale}`, (counts.get(`${word} ${locale}`) ?? 0) + 1);
    const { words } = await bench.ask('unknownWords', { ...query, limit: 10 });
    expect(words.map(({ count }) => count)).toEqual([...counts.values()].sort((a, b) => b - a).slice(0, 10));
    for (const { word, locale, count } of words) expect(count).toBe(counts.get(`${word} ${locale}`));
  }
});
