import { setMaxListeners } from 'node:events';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from 'pg';
import { whichone } from '../cli/whichone.js';
import { expectProblem } from '../http/support.js';
import { EventStoreDbDouble } from '../support/eventstoredb.js';
import { query } from '../support/postgres-cluster.js';
import { describeWithPostgres } from '../support/postgres.js';
import { eventually, type Service, startService, tempFolder } from '../support/service.js';
import { as, chat, clientOf, filesHolding, keysFor, sessionIdsIn } from './support.js';

const env = keysFor('a', 'b');
const RELEASED = join(__dirname, '../fixtures/releases/0.1.0');
const ANA = 'ana/ü@example.test';
const WORD = 'quokka';
/** As channels have them, and as long as they get. */
const IDS = [
  'whatsapp:+15550100123',
  'b/one',
  'b%2Fone',
  `$ "'?#\\`,
  [...Array(512).keys()].map((n) => String.fromCodePoint(0x20000 + n * 61)).join(''),
].sort();

/** Ana has five sessions with tenant `a`, one of which has since gone to someone else. Her id is in use elsewhere too. */
async function record(service: Service) {
  const [a, b] = [clientOf(service, 'a'), clientOf(service, 'b')];
  await Promise.all([
    ...IDS.map((id) => chat(a, id, ANA, WORD)),
    chat(a, 'bo', 'bo', 'badger'),
    chat(b, 'one', ANA, 'badger'),
  ]);
  await a.session(IDS[0]).configure({ userId: 'bo' });
}

async function exportAndErase(service: Service) {
  const [a, b] = [clientOf(service, 'a'), clientOf(service, 'b')];
  const exported = await a.exportUser(ANA);
  expect(sessionIdsIn(exported)).toEqual(IDS);
  expect(await a.user(ANA)).toEqual({ sessions: IDS.length });

  expect(await a.eraseUser(ANA)).toEqual({ erased: IDS.length });
  expect(filesHolding(service.data, WORD)).toEqual([]);
  expect([await a.eraseUser(ANA), await a.exportUser(ANA)]).toEqual([{ erased: 0 }, '']);
  for (const id of IDS) await expect(a.session(id).state()).rejects.toMatchObject({ status: 410 });
  expect([await a.user('bo'), await b.user(ANA)]).toEqual([{ sessions: 1 }, { sessions: 1 }]);
  return exported;
}

it('on SQLite, exports a user for import elsewhere, and erases every byte', async () => {
  const service = await startService({ env });
  await record(service);
  expect(filesHolding(service.data, WORD)).not.toEqual([]);
  const exported = await exportAndErase(service);

  const data = tempFolder();
  const file = join(tempFolder(), 'ana.jsonl');
  writeFileSync(file, exported);
  expect(await whichone(['import', file, '--data', data])).toMatchObject({ code: 0 });
  const again = await whichone(['export-user', ANA, '--tenant', 'a', '--data', data]);
  expect(again.stdout.split('\n').sort()).toEqual(exported.split('\n').sort());

  await clientOf(service, 'b').eraseUser(ANA);
  expect(filesHolding(service.data, ANA)).toEqual([]);
});

it('on the double of EventStoreDB, exports and erases a user', async () => {
  const store = new EventStoreDbDouble();
  await store.start();
  try {
    const service = await startService({ env, args: ['--store', store.url] });
    await record(service);
    await exportAndErase(service);
    await service.stop();
  } finally {
    await store.stop();
  }
});

it('finishes after a crash half-way, when it is asked again', async () => {
  const first = await startService({ env });
  const ids = Array.from({ length: 200 }, (_, n) => `s${n}`);
  const a = clientOf(first, 'a', { retries: 0 });
  await Promise.all(ids.map((id) => a.session(id).configure({ userId: ANA, tags: { pet: WORD } })));
  await a.user(ANA);

  // Whichever session goes first, its stream says so while most of the others are still to go.
  const stop = new AbortController();
  setMaxListeners(0, stop.signal);
  const opened: Promise<unknown>[] = [];
  const erasures = ids.map(async (id) => {
    let onConnection;
    opened.push(new Promise((resolve) => (onConnection = resolve)));
    for await (const event of a.session(id).follow({ signal: stop.signal, onConnection }))
      if (event.type === 'SessionErased') return;
  });
  await Promise.all(opened);
  const erasing = a.eraseUser(ANA).catch(() => undefined);
  await Promise.any(erasures);
  await first.stop('SIGKILL');
  stop.abort();
  await Promise.allSettled([erasing, ...erasures]);

  const second = await startService({ env, data: first.data });
  expect((await clientOf(second, 'a').eraseUser(ANA)).erased).toBeLessThan(ids.length);
  const states = await Promise.all(
    ids.map((id) => second.call('GET', `/v1/sessions/${id}`, undefined, as('a'))),
  );
  expect(new Set(states.map(({ status }) => status))).toEqual(new Set([410]));
  expect(filesHolding(second.data, WORD)).toEqual([]);
});

it('erases from the command line, only with --yes, and with no server to clear the read models', async () => {
  const service = await startService({ env });
  await record(service);
  await service.stop();
  const erase = (...flags: string[]) =>
    whichone(['erase-user', ANA, '--tenant', 'a', '--data', service.data, ...flags]);

  expect(await erase()).toMatchObject({ code: 2, stderr: expect.stringContaining('would erase 5 sessions') });
  expect(filesHolding(service.data, WORD)).toEqual(expect.arrayContaining(['events.db', 'read-models.db']));
  expect(await erase('--yes')).toMatchObject({ code: 0, stdout: 'Erased 5 sessions.\n' });
  expect(filesHolding(service.data, WORD)).toEqual([]);
  expect(filesHolding(service.data, 'badger')).not.toEqual([]);
});

it('finds the users of a released data folder, in the space with no tenant', async () => {
  const data = tempFolder();
  cpSync(join(RELEASED, 'data'), data, { recursive: true });
  const service = await startService({ env, data });
  const root = clientOf(service, 'root');
  const { sessionId, userId } = await eventually(async () =>
    (await root.sessionsPage()).sessions.find((each) => each.userId),
  );

  expect(sessionIdsIn(await root.exportUser(userId))).toContain(sessionId);
  expect(await clientOf(service, 'a').user(userId)).toEqual({ sessions: 0 });
});

describeWithPostgres('on PostgreSQL with two replicas', (postgres) => {
  let url: string;
  let all: Service;
  let api: Service;
  beforeAll(async () => {
    await postgres.start();
    url = await postgres.createDatabase();
    all = await startService({ env, args: ['--store', url] });
    api = await startService({ env, args: ['--store', url, '--role', 'api'] });
  });

  async function rowsHolding(word: string): Promise<number> {
    const client = new Client(url);
    await client.connect();
    const { rows: tables } = await client.query(
      "SELECT format('%I.%I', schemaname, relname) AS name FROM pg_stat_user_tables",
    );
    let count = 0;
    for (const { name } of tables) {
      const { rows } = await client.query(`SELECT * FROM ${name}`);
      count += rows.filter((row) =>
        Object.values(row).some((value) =>
          (Buffer.isBuffer(value) ? value : JSON.stringify(value)).includes(word),
        ),
      ).length;
    }
    await client.end();
    return count;
  }

  it('covers what the other replica has only just acknowledged, and leaves no row', async () => {
    await record(api);
    expect(await rowsHolding(WORD)).toBeGreaterThan(0);
    await exportAndErase(all);
    expect(await rowsHolding(WORD)).toBe(0);
    await expect(clientOf(api, 'a').session(IDS[1]).say('hello')).rejects.toMatchObject({ status: 410 });
  });

  it("races with the user's messages, and leaves no session half erased", async () => {
    const sessions = await Promise.all(
      ['r1', 'r2', 'r3', 'r4'].map((id) => chat(clientOf(api, 'a'), id, 'cy', 'wombat')),
    );
    const talking = sessions.map(async (session) => {
      for (;;) await session.say('will a wombat dig today?');
    });
    const ended = Promise.allSettled(talking);

    expect(await clientOf(all, 'a').eraseUser('cy')).toEqual({ erased: 4 });
    for (const end of await ended) expect(end).toMatchObject({ reason: { status: 410 } });
    expect([await rowsHolding('wombat'), filesHolding(all.data, 'wombat')]).toEqual([0, []]);
  });

  it("opens a released database, finds its users, and shows what today's rules would not have done", async () => {
    const released = await postgres.createDatabase();
    await query(released, readFileSync(join(RELEASED, 'postgres.sql'), 'utf8'));
    const service = await startService({ env, args: ['--store', released] });
    const root = clientOf(service, 'root');

    expect((await root.session('first').say('tea')).outcome).toMatchObject({ option: { id: 'tea' } });
    expect((await root.session('second').replay()).differences).toMatchObject([
      { text: 'Coffee, definitely not', change: 'select → pass:question' },
    ]);
    expect(sessionIdsIn(await root.exportUser('u1'))).toEqual(['first', 'second']);
    expect(await clientOf(service, 'a').eraseUser('u1')).toEqual({ erased: 0 });
    expect([await root.eraseUser('u1'), await root.user('u2')]).toEqual([{ erased: 2 }, { sessions: 1 }]);
    await service.stop();
  });

  it('answers 503, never a part, where it cannot find every session', async () => {
    for (const [method, path] of [
      ['GET', '/v1/users/bo/export'],
      ['DELETE', '/v1/users/bo'],
    ])
      expectProblem(await api.call(method, path, undefined, as('a')), 503, '--role all');
    await postgres.stop();
    expect((await all.call('DELETE', '/v1/users/bo', undefined, as('a'))).status).toBe(503);
  });
});
