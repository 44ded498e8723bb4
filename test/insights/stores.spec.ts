import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { EventStoreDbDouble } from '../support/eventstoredb.js';
import { describeWithPostgres } from '../support/postgres.js';
import { BIN, cleanEnv, eventually, startService } from '../support/service.js';
import { COLOURS, onDisk, optionsOf } from './workbench.js';

async function followsAReplica(url: string, outage: () => Promise<void>) {
  const replica = await startService({ args: ['--store', url, '--role', 'api'] });
  const main = await startService({ args: ['--store', url] });
  const pick = async (id: string) => {
    const options = optionsOf([...COLOURS, `zq-${id}`]);
    await eventually(
      async () =>
        (await replica.call('POST', `/v1/sessions/${id}/options`, { options }, { 'idempotency-key': 'k' }))
          .status === 200,
    );
    await replica.ok('POST', `/v1/sessions/${id}/utterances`, { text: 'last' });
  };
  const analyticsAt = (service, turns: number) =>
    eventually(async () => {
      const { asOf, lagMs, ...figures } = (await service.call('GET', '/v1/analytics/grounding')).body;
      return figures.turns === turns && lagMs < 1000 && figures;
    });

  await pick('erased');
  await analyticsAt(main, 1);
  await outage();
  await pick('kept');
  await analyticsAt(main, 2);
  await replica.call('DELETE', '/v1/sessions/erased');
  const before = await analyticsAt(main, 1);
  await eventually(() => onDisk(main.data, /zq-erased/g).size === 0);
  expect(await main.ok('GET', '/metrics')).toContain('whichone_turns_total{kind="select"} 2\n');
  expect(main.output()).not.toContain('rebuilt');

  await Promise.all([main.stop(), replica.stop()]);
  await promisify(execFile)(process.execPath, [BIN, 'rebuild', '--data', main.data, '--store', url], {
    env: cleanEnv,
  });
  expect(onDisk(main.data, /zq-[a-z]{4}/g)).toEqual(new Set(['zq-kept']));
  const again = await startService({ data: main.data, args: ['--store', url] });
  expect(await analyticsAt(again, 1)).toEqual(before);
  await again.stop();
}

const TITLE = "the read models follow a replica's writes through an outage, an erasure and a rebuild";

describeWithPostgres('on PostgreSQL', (postgres) => {
  test(
    TITLE,
    async () => followsAReplica(await postgres.createDatabase(), () => postgres.restart()),
    180_000,
  );
});

describe('on the EventStoreDB double', () => {
  const double = new EventStoreDbDouble();
  beforeAll(() => double.start());
  afterAll(() => double.stop());

  const outage = async () => {
    await double.stop();
    await double.start();
  };
  test(TITLE, () => followsAReplica(double.url, outage), 180_000);
});
