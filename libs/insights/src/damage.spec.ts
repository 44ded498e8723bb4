import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { everything, onDisk, recordEvents, workbench } from '../../../test/insights/workbench.js';
import { eventually, tempFolder } from '../../../test/support/service.js';
import { heldIn, rebuild } from './index.js';
import { pathIn } from './storage/read-models.js';

const RELEASED = join(__dirname, '../../../test/fixtures/releases/0.1.0/data');
const BROKEN = 'acme/broken';

function alter(path, text) {
  new Sqlite(path).exec(text).close();
}

const inCommit = (change) => `${change} WHERE stream = 'session-${BROKEN}' AND body LIKE '%zq-second%'`;

test.each([
  ['is no JSON', inCommit("UPDATE commits SET body = '{zq-oops'")],
  ['is gone', inCommit('DELETE FROM commits')],
  [
    'has an event of the wrong shape',
    inCommit(`UPDATE commits SET body = replace(body, '"outcome"', '"outcame"')`),
  ],
  ['has no time', inCommit(`UPDATE commits SET body = replace(body, '"at":"2', '"at":"x')`)],
])('a session with a commit that %s is set aside alone, named, and can be erased', async (_, damage) => {
  const first = await workbench();
  await first.write(BROKEN, 'configure', { userId: 'ada' });
  for (const text of ['zq-first', 'zq-second', 'zq-third'])
    for (const key of ['before', BROKEN, 'after']) await first.say(key, key === BROKEN ? text : 'hello');
  await first.close();
  alter(join(first.folder, 'events.db'), damage);

  const bench = await workbench({ folder: first.folder });
  await bench.restart(async () => {
    expect(await rebuild(bench.log, bench.folder)).toMatchObject({
      sessions: 2,
      turns: 6,
      damaged: [{ key: BROKEN }],
    });
  });
  await bench.say('after', 'hello');
  expect(await bench.status()).toMatchObject({ damagedSessions: 1, totals: { turns: 10 } });
  expect((await bench.ask('analytics')).turns).toBe(7);
  expect(await everything(bench, 'sessions')).toMatchObject([
    { sessionId: 'after' },
    { sessionId: 'before' },
  ]);
  expect(await bench.ask('damagedSessions')).toMatchObject({
    count: 1,
    sessions: [{ tenant: 'acme', sessionId: 'broken' }],
  });
  expect((await bench.ask('damagedSessions', {}, { tenant: 'other' })).count).toBe(0);
  expect(bench.problems).toEqual([
    expect.stringMatching(/session broken.*acme.* at revision \d+: .*set it aside/),
  ]);
  expect(onDisk(bench.folder, /zq-[a-z]+/g, 'read-models').size).toBe(0);
  expect((await bench.ask('sessionsOfUser', { userId: 'ada' }, { tenant: 'acme' })).keys).toEqual([BROKEN]);

  await bench.sessions.erase(BROKEN);
  expect((await bench.ask('damagedSessions')).count).toBe(0);
  await eventually(async () => (await bench.status()).damagedSessions === 0);
});

test("a session that is damaged while it is followed leaves the figures, and may be any user's", async () => {
  const bench = await workbench();
  for (const key of [BROKEN, 'sound']) await bench.say(key, 'hello');
  await bench.status();
  await recordEvents(bench, BROKEN, [{ type: 'OptionsShown', data: {} }]);
  await bench.say('sound', 'hello');

  expect((await bench.ask('analytics')).turns).toBe(2);
  expect((await bench.status()).totals.turns).toBe(3);
  await expect(bench.ask('sessionsOfUser', { userId: 'ada' }, { tenant: 'acme' })).rejects.toThrow(
    'erase or restore it first',
  );
  expect((await bench.ask('sessionsOfUser', { userId: 'ada' }, { tenant: null })).keys).toEqual([]);
});

test('sessions whose defaults are lost are set aside', async () => {
  const first = await workbench({ config: { tags: { release: 'lost' } } });
  await first.say('orphan', 'hello');
  await first.close();
  alter(join(first.folder, 'events.db'), 'DELETE FROM documents');
  rmSync(pathIn(first.folder));

  const bench = await workbench({ folder: first.folder });
  await bench.say('sound', 'hello');
  expect((await bench.ask('damagedSessions')).sessions).toMatchObject([
    { sessionId: 'orphan', cause: expect.stringContaining('defaults') },
  ]);
  expect(await everything(bench, 'sessions')).toMatchObject([{ sessionId: 'sound' }]);
});

test('read models that hold turns are not discarded beside an empty log', async () => {
  const other = await workbench();
  await other.say('s', 'the last copy');
  await other.close();
  const bench = await workbench();
  await bench.restart(async () => {
    cpSync(pathIn(other.folder), pathIn(bench.folder));
    await expect(rebuild(bench.log, bench.folder)).rejects.toThrow('delete read-models.db');
  });
  await eventually(() => bench.problems.some((problem) => problem.includes('the store is empty')));
  await bench.say('new', 'hello');
  await expect(bench.insights.caughtUp(600)).rejects.toThrow('the store is empty');
  expect(heldIn(bench.folder)).toMatchObject({ turns: 1 });

  rmSync(pathIn(bench.folder));
  expect(await everything(bench, 'turns')).toMatchObject([{ sessionId: 'new' }]);
});

test("a release's read models are rebuilt, and their totals do not fall", async () => {
  const folder = tempFolder();
  cpSync(RELEASED, folder, { recursive: true });
  // As if sessions with a thousand picks had been erased.
  alter(
    pathIn(folder),
    `UPDATE meta SET json = json_set(json, '$."kind:select"', 1062) WHERE key = 'totals'`,
  );
  expect(heldIn(folder).turns).toBe(68);

  const bench = await workbench({ folder });
  expect((await bench.ask('analytics')).kinds.select).toBe(62);
  expect((await bench.status()).totals.kinds.select).toBe(1062);
  expect((await bench.ask('sessionsOfUser', { userId: 'u1' }, { tenant: null })).keys).toEqual(['varied']);
});
