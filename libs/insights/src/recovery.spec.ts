import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { workbench } from '../../../test/insights/workbench.js';
import { eventually, tempFolder } from '../../../test/support/service.js';
import { Insights, rebuild } from './index.js';
import { pathIn } from './storage/read-models.js';

async function withTurns(count, options?) {
  const bench = await workbench(options);
  for (let turn = 0; turn < count; turn++) await bench.say('s', 'hello');
  await bench.status();
  return bench;
}

function execute(folder, text) {
  const db = new Sqlite(pathIn(folder));
  db.exec(text);
  return db;
}

const turnsOf = (bench) =>
  eventually(() =>
    bench.ask('analytics').then(
      ({ turns }) => turns,
      () => undefined,
    ),
  );

test('a restart goes on from the checkpoint, and tells of no old append', async () => {
  const bench = await withTurns(3);
  await bench.restart(async () => {
    bench.clock.now = Date.now() - 1000;
    await bench.say('missed', 'hello');
    bench.clock.now = undefined;
  });
  await bench.say('new', 'hello');
  expect(await turnsOf(bench)).toBe(5);
  expect((await bench.status()).totals.turns).toBe(5);
  expect(bench.fresh).toEqual(['s', 's', 's', 'new']);
  expect(bench.problems).toEqual([]);
});

test.each([
  ['garbage', (folder) => writeFileSync(pathIn(folder), 'garbage'.repeat(1000))],
  ['cut short', (folder) => writeFileSync(pathIn(folder), readFileSync(pathIn(folder)).subarray(0, 20_000))],
  [
    'garbled after its first pages',
    (folder) => writeFileSync(pathIn(folder), readFileSync(pathIn(folder)).fill(7, 16_384)),
  ],
  ['missing', (folder) => rmSync(pathIn(folder))],
  ['missing a table', (folder) => execute(folder, 'DROP TABLE counts').close()],
  [
    'damaged within a row',
    (folder) =>
      execute(folder, "UPDATE counts SET tally = 'oops'; UPDATE recent_counts SET tally = 'oops'").close(),
  ],
  [
    'of another release',
    (folder) => execute(folder, 'DELETE FROM counts; PRAGMA user_version = 999').close(),
  ],
  ['beside a garbled lock', (folder) => writeFileSync(join(folder, 'read-models.lock'), 'garbage')],
])('a file that is %s is no obstacle', async (_, damage) => {
  const bench = await withTurns(3);
  await bench.restart(async () => void damage(bench.folder));
  expect(await turnsOf(bench)).toBe(3);
});

test('a file that is deleted while open is built again, with no fall in the totals and no append told twice', async () => {
  const bench = await withTurns(3);
  await bench.say('erased', 'hello');
  await bench.status();
  await bench.sessions.erase('erased');
  await bench.status();
  const told = [...bench.fresh];

  rmSync(pathIn(bench.folder));
  await eventually(() => bench.problems.length);
  expect(await turnsOf(bench)).toBe(3);
  expect((await bench.status()).totals.turns).toBe(4);
  expect(bench.fresh).toEqual(told);
});

test('a projection that is held up says so, answers with its lag, and then catches up', async () => {
  const bench = await withTurns(2);
  const outsider = execute(bench.folder, 'BEGIN IMMEDIATE');
  await bench.say('s', 'hello');
  const written = Date.now();
  await eventually(async () => (await bench.insights.status()).problem);
  const stale = await bench.insights.ask('analytics', 'every space', {});
  expect(stale.turns).toBe(2);
  expect(Date.parse(stale.asOf)).toBeLessThanOrEqual(written);
  expect(stale.lagMs).toBeGreaterThanOrEqual(1000);
  expect(bench.problems).toEqual([expect.stringMatching(/have stopped: .*database is locked/)]);

  outsider.close();
  expect(await turnsOf(bench)).toBe(3);
});

test('a batch that fails half way leaves nothing behind', async () => {
  const bench = await withTurns(2);
  execute(
    bench.folder,
    "CREATE TRIGGER fault BEFORE INSERT ON meta WHEN NEW.key = 'checkpoint' BEGIN SELECT RAISE(FAIL, 'fault'); END",
  ).close();
  await bench.say('s', 'hello');
  await eventually(() => bench.problems.length);
  execute(bench.folder, 'DROP TRIGGER fault').close();
  expect(await turnsOf(bench)).toBe(3);
  expect((await bench.status()).totals.turns).toBe(3);
});

test("another store's read models are not used", async () => {
  const other = await withTurns(5);
  await other.close();
  const bench = await withTurns(2);
  await bench.restart(async () => cpSync(pathIn(other.folder), pathIn(bench.folder)));
  expect(await turnsOf(bench)).toBe(2);
  expect((await bench.status()).totals.turns).toBe(2);
});

test.each([0, 9])('a restored store is noticed, also with %i turns written since', async (since) => {
  const backup = tempFolder();
  const original = await withTurns(2);
  await original.close();
  cpSync(original.folder, backup, { recursive: true });
  await (await withTurns(3, { folder: original.folder })).close();

  const restored = await withTurns(since, { folder: backup });
  await restored.restart(async () => cpSync(pathIn(original.folder), pathIn(backup)));
  expect(await turnsOf(restored)).toBe(2 + since);
  expect(restored.problems).toEqual([expect.stringContaining('restored')]);
});

test('a folder has one owner, and the next takes over when it has gone', async () => {
  const bench = await withTurns(2);
  await expect(rebuild(bench.log, bench.folder)).rejects.toThrow('a running server or rebuild owns');
  const second = new Insights(bench.log, bench.folder);
  try {
    await expect(second.ask('analytics', 'every space', {})).rejects.toThrow(
      'a running server or rebuild owns',
    );
    await bench.insights.close();
    expect(
      await eventually(() => second.ask('analytics', 'every space', {}).catch(() => undefined)),
    ).toMatchObject({
      turns: 2,
    });
  } finally {
    await second.close();
  }
});

test('a rebuild that cannot write says where', async () => {
  const bench = await withTurns(1);
  const folder = tempFolder();
  mkdirSync(pathIn(folder));
  await expect(rebuild(bench.log, folder)).rejects.toThrow(`cannot write the read models in ${folder}`);
});
