import Sqlite from 'better-sqlite3';
import { everything, recordTurn, workbench } from '../../../test/insights/workbench.js';
import { eventually } from '../../../test/support/service.js';
import { ANSWERS } from './queries/questions.js';
import { pathIn } from './storage/read-models.js';

const ACME = { tenant: 'acme' };

/** The same ids in whichever space `key` is in, and `word` wherever there is room for text. */
async function converse(bench, key, word, locale) {
  await bench.write(key, 'configure', { userId: 'ada', tags: { [word]: word, shared: 'x' }, locale });
  await bench.show(key, [word, 'Other']);
  await bench.say(key, '1');
  await bench.write(key, 'giveFeedback', { turn: 1, verdict: 'wrong' });
  await recordTurn(bench, key, `shared ${word}`, { unknown: `shared ${word}` });
}

test.each([
  [ACME, 'acme/s', ['s', 'other/s']],
  [{ tenant: null }, 's', ['acme/s']],
])('what others store changes no answer in the space %j', async (space, key, others) => {
  const bench = await workbench();
  await converse(bench, key, 'mine', 'es');
  const queries = [
    ...Object.keys(ANSWERS).flatMap((topic) => [
      [topic, { userId: 'ada', since: Infinity }],
      ...(topic === 'sessionsOfUser' ? [] : [[topic, { since: Infinity }]]),
    ]),
    ...[{ text: 'shared' }, { word: 'shared' }, { sessionId: 's' }, { verdict: 'wrong' }].map((query) => [
      'turns',
      query,
    ]),
    ['turns', { message: 'shared theirs', unresolved: true }],
    ['lists', { sessionId: 's' }],
    ['analytics', { groupBy: 'tenant' }],
  ];
  const answers = async () => {
    const found = [];
    for (const [topic, query] of queries) found.push([topic, await bench.ask(topic, query, space)]);
    return found;
  };
  const before = await answers();
  expect(JSON.stringify(before)).toContain('mine');

  for (const other of others) await converse(bench, other, 'theirs', 'fr');
  expect(await answers()).toEqual(before);
  for (const other of others) await bench.sessions.erase(other);
  expect(await answers()).toEqual(before);
});

test('across every space, each row names its own and figures group by it', async () => {
  const bench = await workbench();
  for (const key of ['s', 'acme/s', 'zeta/s']) await converse(bench, key, 'word', 'en');

  for (const [topic, query] of [
    ['sessions'],
    ['lists'],
    ['review'],
    ['turns', { sessionId: 's', turn: 1, limit: 1 }],
  ])
    expect((await everything(bench, topic, query)).map(({ tenant }) => tenant)).toEqual([
      'zeta',
      'acme',
      null,
    ]);
  expect((await bench.ask('analytics', { groupBy: 'tenant' })).series).toMatchObject(
    ['acme', 'zeta', null].map((group) => ({ group, turns: 2 })),
  );
  expect(await everything(bench, 'turns', { withoutTenant: true })).toMatchObject([
    { tenant: null },
    { tenant: null },
  ]);
  expect(await everything(bench, 'turns', { withoutTenant: true }, ACME)).toEqual([]);
  expect((await bench.ask('tags')).tenants).toEqual(['acme', 'zeta']);
});

test("a user's sessions are all that ever had the id, up to the write that was just acknowledged", async () => {
  const bench = await workbench();
  const keysOf = async (userId) => (await bench.insights.ask('sessionsOfUser', ACME, { userId })).keys;
  for (const userId of ['ada', 'bob']) await bench.write('acme/moved', 'configure', { userId });
  await bench.write('acme/a%2Fb', 'configure', { userId: 'ada' });
  expect(await keysOf('ada')).toEqual(['acme/a%2Fb', 'acme/moved']);
  await bench.sessions.erase('acme/moved');
  expect(await keysOf('ada')).toEqual(['acme/a%2Fb']);
  expect(await keysOf('bob')).toEqual([]);
});

test('read models that cannot catch up say so, even when events come from a clock that is ahead', async () => {
  const bench = await workbench();
  bench.clock.now = Date.now() + 3_600_000;
  await bench.say('s', 'hello');
  await bench.status();
  const outsider = new Sqlite(pathIn(bench.folder)).exec('BEGIN IMMEDIATE');
  await bench.say('s', 'hello');
  await eventually(() => bench.problems.length);
  await expect(bench.insights.caughtUp(50)).rejects.toThrow('database is locked');
  outsider.close();
  await bench.insights.caughtUp(60_000);
});
