import { randomUUID } from 'node:crypto';
import {
  copyFileSync,
  cpSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expectRefusal, whichone } from '../cli/whichone.js';
import { startLoad } from '../support/load.js';
import { startService, tempFolder } from '../support/service.js';
import { eventually } from './fixtures.js';
import { say, serve, showColours } from './serve.js';

/** Sessions a, b and c, with their read models, as a server left them. */
let original: string;
let data: string;
let file: string;

/** Leaves out the lines of progress that a slow machine would show. */
async function run(...args: string[]) {
  const result = await whichone([...args, '--data', data]);
  return { ...result, stderr: result.stderr.replaceAll(/^\w+ing: .*\n/gm, '') };
}

const change = (sql: string) => new Sqlite(file).exec(sql).close();
const contents = () => readdirSync(data).map((name) => [name, readFileSync(join(data, name), 'base64')]);
const storeContents = () => contents().filter(([name]) => /^events\.db(-wal)?$/.test(name));
const refusesToServe = (cause: string) => expectRefusal(['serve', '--port', '0', '--data', data], cause);

beforeAll(async () => {
  const service = await startService();
  for (const session of ['a', 'b', 'c']) {
    await showColours(service, session);
    await say(service, `secret of ${session} ${'and so on '.repeat(3000)}`, 'one', session);
    await say(service, 'the second one', 'two', session);
  }
  await eventually(async () => expect((await service.ok('GET', '/v1/analytics/grounding')).turns).toBe(6));
  await service.stop();
  original = service.data;
});

beforeEach(() => {
  data = tempFolder();
  file = join(data, 'events.db');
  cpSync(original, data, { recursive: true });
});

it('finds nothing wrong with a whole store, and leaves the folder as it was', async () => {
  const before = contents();
  expect(await run('check')).toEqual({ code: 0, stdout: 'Checked 3 sessions: none damaged.\n', stderr: '' });
  expect(contents()).toEqual(before);
});

describe('a commit with broken JSON', () => {
  const DAMAGE = /session b is damaged at revision \d+: its commit is not valid JSON\n/;
  beforeEach(() => change("UPDATE commits SET body = 'secret' || body WHERE body LIKE '%secret of b%'"));

  it('is named by every command that meets it, and those that can go on do', async () => {
    const [check, replay, json, rebuild, ...others] = await Promise.all([
      run('check'),
      run('replay', '--all'),
      run('replay', '--all', '--json'),
      run('rebuild'),
      run('show', 'b'),
      run('export', 'b', '--as', 'events'),
    ]);
    expect(check).toMatchObject({ code: 1, stdout: expect.stringMatching(DAMAGE) });
    expect(check.stdout).toContain('Checked 3 sessions: 1 damaged.');
    expect(replay.stdout).toContain('Replayed 4 turns in 2 sessions');
    expect(JSON.parse(json.stdout)).toMatchObject({ turns: 4, damaged: [{ sessionId: 'b' }] });
    expect(rebuild.stdout).toContain('Sessions: 2. Turns: 4.');
    for (const { code, stderr } of [replay, json, rebuild, ...others])
      expect([code, stderr]).toEqual([2, expect.stringMatching(`^whichone: ${DAMAGE.source}$`)]);
  });

  it('costs a server that session alone, until it is erased', async () => {
    const service = await serve({ data });
    const { status, body } = await say(service, 'hello', 'three', 'b');
    expect([status, `${body.detail}\n`]).toEqual([500, expect.stringMatching(DAMAGE)]);
    expect((await say(service, 'hello', 'three', 'a')).status).toBe(200);
    await service.ok('GET', '/health/ready');

    expect((await service.call('DELETE', '/v1/sessions/b')).status).toBe(204);
    expect(await run('check')).toMatchObject({ code: 0 });
    await service.stop();
    expect(service.output()).toContain('"sessionId":"b"');
    expect(service.output()).not.toContain('secret');
    expect(readFileSync(file, 'latin1')).not.toContain('secret of b');
  });
});

it('names a session whose events trip up the rules, with no stack trace', async () => {
  change(`UPDATE commits SET body = replace(body, '"options":', '"opinions":') WHERE stream = 'session-c'`);
  const stderr =
    'whichone: session c is damaged at revision 1: its OptionsShown has data of the wrong shape\n';
  for (const result of await Promise.all([run('replay', '--all'), run('show', 'c')]))
    expect(result).toMatchObject({ code: 2, stderr });
});

it('names a damaged page, and the session that was on it', async () => {
  const bytes = readFileSync(file);
  const overflow = Math.floor(bytes.indexOf('and so on '.repeat(810), bytes.indexOf('secret of b')) / 8192);
  writeFileSync(file, bytes.fill(0xff, overflow * 8192, (overflow + 1) * 8192));
  const { code, stdout } = await run('check');
  expect([code, stdout]).toEqual([1, expect.stringMatching(/^the file is damaged: /)]);
  expect(stdout).toMatch(/session [abc] is damaged at revision \d+: its commit is on a damaged page/);
  expect(await run('rebuild')).toMatchObject({ code: 2, stderr: expect.stringContaining('malformed') });
});

it.each([
  ['cut to nothing', () => truncateSync(file), 'events.db is empty'],
  ['deleted', () => rmSync(file), 'there is no event store'],
])('does not start on a store that was %s, unless that is meant', async (_, lose, cause) => {
  lose();
  const before = [storeContents(), readFileSync(join(data, 'read-models.db'), 'base64')];
  const { code, stderr } = await run('serve', '--port', '0');
  expect([code, stderr]).toEqual([
    2,
    expect.stringMatching(`${cause}.* hold 6 turns.* delete read-models.db`),
  ]);
  expect([storeContents(), readFileSync(join(data, 'read-models.db'), 'base64')]).toEqual(before);

  for (const name of readdirSync(data)) if (name.startsWith('read-models.db')) rmSync(join(data, name));
  expect((await say(await serve({ data }), 'hello', 'one', 'a')).body.turn).toBe(1);
});

it('backs up a store under load, and restores it only once the old write-ahead log is gone', async () => {
  const backup = join(tempFolder(), 'new folder', 'backup.db');
  const service = await serve({ data });
  const load = startLoad(() => service, 4);
  await load.untilMore(20);
  await say(service, 'before', 'three', 'a');
  expect(await run('backup', backup)).toMatchObject({ code: 0, stderr: '' });
  await say(service, 'after', 'four', 'a');
  await load.expectNothingLostOrDoubled();
  await service.stop('SIGKILL');
  expect(readdirSync(join(backup, '..'))).toEqual(['backup.db']);
  expect(statSync(backup).mode & 0o077).toBe(0);
  await expectRefusal(['backup', backup, '--data', data], 'already exists');

  copyFileSync(backup, file);
  const before = storeContents();
  await refusesToServe('delete events.db-wal and events.db-shm');
  expect(storeContents()).toEqual(before);

  for (const suffix of ['-wal', '-shm']) rmSync(file + suffix);
  expect(await run('check')).toMatchObject({ code: 0 });
  expect((await say(await serve({ data }), 'again', 'four', 'a')).body.turn).toBe(4);
});

it('shrinks a store that nothing else has open', async () => {
  const service = await serve({ data, args: ['--role', 'api'] });
  for (const session of ['a', 'b']) await service.call('DELETE', `/v1/sessions/${session}`);
  await expectRefusal(['shrink', '--data', data], 'is in use');
  await service.stop('SIGKILL');

  const { size } = statSync(file);
  expect(await run('shrink')).toMatchObject({ code: 0, stdout: expect.stringContaining('Shrank the store') });
  expect(statSync(file).size).toBeLessThan(size - 40_000);
  expect(await run('check')).toMatchObject({ code: 0, stdout: 'Checked 3 sessions: none damaged.\n' });
});

it('imports a session that is larger than its memory', async () => {
  const { stdout } = await run('export', 'a', '--as', 'events');
  const started = JSON.parse(stdout.slice(0, stdout.indexOf('\n')));
  const { defaults, idempotency, ...shared } = started;
  // One such character makes all of a string take two bytes each: 71 MB in all.
  const reply = { type: 'HostReplied', data: { text: `長${'x'.repeat(99_000)}`, enumerates: false } };
  const replies = Array.from({ length: 360 }, (_, index) => ({
    ...shared,
    ...reply,
    id: randomUUID(),
    revision: index + 1,
    ...(index === 359 && { endsExport: true }),
  }));
  const input = [started, ...replies].map((line) => JSON.stringify({ ...line, endsAppend: true })).join('\n');

  const env = { NODE_OPTIONS: '--max-old-space-size=64' };
  expect(await whichone(['import', '-', '--data', tempFolder()], { input, env })).toMatchObject({
    code: 0,
    stdout: 'Imported 361 events into session a.\n',
  });
});

it('says what else to use on another store, and creates none where there is none', async () => {
  const store = ['--store', 'postgres://127.0.0.1/unused'];
  await Promise.all([
    expectRefusal(['backup', 'copy.db', ...store], 'pg_dump'),
    expectRefusal(['shrink', ...store], 'vacuum'),
    expectRefusal(['shrink', '--data', join(data, 'missing')], 'there is no event store'),
  ]);
  expect(readdirSync(data)).not.toContain('missing');
});
