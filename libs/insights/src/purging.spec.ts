import { statSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { everything, onDisk, recordTurn, workbench } from '../../../test/insights/workbench.js';
import { eventually } from '../../../test/support/service.js';
import { purgeIdleSessions } from './index.js';
import { pathIn } from './storage/read-models.js';

const DAY = 86_400_000;

test('a user and tags stay while any session holds them, and go with the last', async () => {
  const bench = await workbench();
  for (const id of ['a', 'b'])
    await bench.write(id, 'configure', { userId: 'zq-user', tags: { 'zq-key': 'zq-value' } });
  await bench.write('b', 'configure', { userId: 'zq-later', tags: {} });
  await bench.sessions.erase('b');
  expect((await bench.ask('sessions')).sessions).toMatchObject([
    { userId: 'zq-user', tags: { 'zq-key': 'zq-value' } },
  ]);

  await bench.sessions.erase('a');
  expect((await bench.ask('tags')).tags).toEqual([]);
  await eventually(() => onDisk(bench.folder, /zq-[a-z]{3}/g).size === 0);
});

test('erasure reaches the search index, the lists, the review queue and the rankings', async () => {
  const bench = await workbench();
  for (const [id, word] of [
    ['kept', 'vvkept'],
    ['erased', 'zqxjw'],
  ]) {
    await bench.write(id, 'showOptions', {
      listId: word,
      options: [
        { id: 'a', label: `A ${word}s` },
        { id: 'b', label: 'B' },
      ],
    });
    await recordTurn(bench, id, `the ${word} 麒麟${id === 'erased' ? '鱷' : ''}`, { unknown: word });
    await bench.write(id, 'giveFeedback', { turn: 1, verdict: 'wrong', expectedOptionId: word });
    await bench.write(id, 'giveFeedback', { turn: 1, verdict: 'none' });
  }
  await bench.status();
  expect(onDisk(bench.folder, /zqx/g, 'read-models').size).toBe(1);
  await bench.sessions.erase('erased');
  await bench.insights.caughtUp();

  expect(onDisk(bench.folder, /zqx|qxj|xjw/g, 'read-models')).toEqual(new Set());
  expect((await bench.ask('unknownWords')).words).toEqual([{ word: 'vvkept', locale: 'en', count: 1 }]);
  expect((await bench.ask('analytics')).unresolvedMessages).toHaveLength(1);
  for (const [topic, query] of [['review'], ['lists'], ['turns', { text: '麒麟' }]])
    expect(await everything(bench, topic, query)).toMatchObject([{ sessionId: 'kept' }]);

  const db = new Sqlite(pathIn(bench.folder), { readonly: true });
  const indexed = (run) =>
    db.prepare('SELECT count(*) FROM search WHERE search MATCH ?').pluck().get(`"${run}"`);
  expect(['vvk', 'zqx', ' 鱷 '].map(indexed)).toEqual([1, 0, 0]);
  db.close();
});

test('the space of erased words is given back, and those that are left can still be erased', async () => {
  const bench = await workbench();
  for (let turn = 0; turn < 60; turn++) {
    await bench.say('large', 'log '.repeat(25_000));
    await bench.say(`small${turn % 2}`, `zq${turn % 2} ${turn}`);
  }
  await bench.status();
  await bench.restart();
  expect(statSync(pathIn(bench.folder)).size).toBeGreaterThan(10e6);

  await bench.sessions.erase('large');
  await eventually(() => statSync(pathIn(bench.folder)).size < 1e6);
  await bench.sessions.erase('small0');
  await eventually(() => [...onDisk(bench.folder, /zq\d /g)].join() === 'zq1 ');
  expect(await everything(bench, 'turns', { text: 'zq1' })).toHaveLength(30);
  expect(bench.problems).toEqual([]);
});

describe('retention', () => {
  async function retaining(bench, insights, until) {
    const problems = [];
    const stop = new AbortController();
    const options = {
      insights,
      sessions: bench.sessions,
      retainMs: DAY,
      onProblem: (problem) => problems.push(problem),
    };
    const running = purgeIdleSessions(options, stop.signal);
    await eventually(until).finally(() => stop.abort());
    await running;
    expect(problems).toEqual([]);
  }

  test('purges every idle session, whose id then goes on from nothing', async () => {
    const bench = await workbench();
    bench.clock.now = Date.now() - 2 * DAY;
    await Promise.all(Array.from({ length: 250 }, (_, index) => bench.say(`s${index}`, 'zq-old')));
    bench.clock.now = undefined;
    await bench.say('s7', 'still here');
    await bench.status();

    await retaining(bench, bench.insights, async () => (await everything(bench, 'sessions')).length === 1);
    await bench.say('s8', 'back again');
    expect((await bench.ask('sessions')).sessions).toMatchObject([
      { sessionId: 's8', turns: 1 },
      { sessionId: 's7', turns: 2 },
    ]);
    expect((await bench.ask('analytics')).turns).toBe(3);
    expect((await bench.status()).totals.turns).toBe(252);
  });

  test('spares a session that was written to after it was nominated', async () => {
    const bench = await workbench();
    bench.clock.now = Date.now() - 2 * DAY;
    for (const id of ['woken', 'idle']) await bench.say(id, 'hello');
    bench.clock.now = undefined;
    await bench.status();

    const overtaken = {
      async ask(topic, reach, query) {
        const nominated = await bench.insights.ask(topic, reach, query);
        await bench.say('woken', 'hello');
        return nominated;
      },
    };
    await retaining(bench, overtaken, async () => (await everything(bench, 'sessions')).length === 1);
    expect((await bench.ask('sessions')).sessions).toMatchObject([{ sessionId: 'woken', turns: 2 }]);
  });
});
