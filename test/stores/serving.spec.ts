import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { EventStoreDbDouble } from '../support/eventstoredb.js';
import { describeWithProgram } from '../support/programs.js';
import { type Service, startService, tempFolder } from '../support/service.js';
import { afterTest, eventually, sqlInManual } from './fixtures.js';

const SESSION = '/v1/sessions/s';

async function serve(options: Parameters<typeof startService>[0] = {}) {
  const service = await startService(options);
  afterTest(() => service.stop('SIGKILL'));
  return service;
}

const say = (service: Service, text: string, key = text) =>
  service.call('POST', `${SESSION}/utterances`, { text }, { 'idempotency-key': key });

const showColours = (service: Service) =>
  service.ok('POST', `${SESSION}/options`, { options: ['Red', 'Green'].map((id) => ({ id, label: id })) });

describeWithProgram('prlimit', 'on a disk that takes no more', (prlimit) => {
  it('answers 503, goes on when there is room, and has lost and doubled nothing', async () => {
    const service = await serve({ args: ['--role', 'api'] });
    const limitFiles = (bytes: string) =>
      execFileSync(prlimit, [`--pid=${service.pid}`, `--fsize=${bytes}:`]);
    const text = 'a long message '.repeat(2000);

    limitFiles('1000000');
    let turns = 0;
    let answer;
    while ((answer = await say(service, text, `key-${turns}`)).status === 200 && turns < 100) turns++;
    expect(answer.status).toBe(503);
    expect(turns).toBeGreaterThan(0);

    limitFiles('unlimited');
    expect((await say(service, text, `key-${turns}`)).body.turn).toBe(turns + 1);
    await service.stop('SIGKILL');
    const restarted = await serve({ data: service.data });
    expect((await restarted.ok('GET', SESSION)).turn).toBe(turns + 1);
  });
});

it("is restored from the manual's backup of a running SQLite store", async () => {
  const original = await serve();
  await showColours(original);
  const data = tempFolder();
  const backup = sqlInManual('VACUUM INTO').replace('backup.db', join(data, 'events.db'));
  new Sqlite(join(original.data, 'events.db')).exec(backup).close();
  await say(original, 'the first one');

  const restored = await serve({ data });
  expect((await say(restored, 'the second one')).body).toMatchObject({
    turn: 1,
    outcome: { option: { id: 'Green' } },
  });
});

it('serves from EventStoreDB through an outage and an erasure, and never shows its password', async () => {
  const double = await new EventStoreDbDouble({ nodes: 3 }).start();
  afterTest(() => double.stop());
  const env = { WHICHONE_STORE: double.url.replace('//', '//admin:hush@'), WHICHONE_LOG_LEVEL: 'debug' };
  const [one, other] = await Promise.all([serve({ env }), serve({ env, args: ['--role', 'api'] })]);
  await showColours(one);

  double.stop();
  const refusals = await Promise.all([say(other, 'green please'), other.call('GET', '/health/ready')]);
  expect(refusals.map(({ status }) => status)).toEqual([503, 503]);
  double.leader = 1;
  await double.start();
  await eventually(async () =>
    expect((await say(other, 'green please')).body.outcome.option.id).toBe('Green'),
  );

  expect((await one.call('DELETE', SESSION)).status).toBe(204);
  expect((await other.call('GET', SESSION)).status).toBe(410);
  double.log.scavenge();
  expect(double.log.all.filter(({ data }) => /green/i.test(Buffer.from(data).toString()))).toEqual([]);

  expect(await Promise.all([one.stop(), other.stop()])).toEqual([0, 0]);
  expect([one.output(), other.output(), ...refusals.map(({ text }) => text)].join()).not.toContain('hush');
});
