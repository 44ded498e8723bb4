import { EventStoreDbDouble } from '../support/eventstoredb.js';
import { afterTest, eventually } from './fixtures.js';
import { say, serve, showColours } from './serve.js';

const SESSION = '/v1/sessions/s';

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
