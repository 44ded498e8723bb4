import { once } from 'node:events';
import { get } from 'node:http';
import { json } from 'node:stream/consumers';
import { eventually, startService } from '../support/service.js';
import { begin, expectProblem, newSession, sessionWithList } from './support.js';

const HI = '{"text":"hi"}';

it('limits the writes of one session, after a burst, and spares the others', async () => {
  const limited = await startService({ env: { WHICHONE_RATE_LIMIT: '0.01' } });
  const session = await sessionWithList(limited);
  const say = (path) => limited.call('POST', `${path}/utterances`, HI);
  const answers = await Promise.all(Array.from({ length: 15 }, () => say(session)));
  const refused = answers.filter(({ status }) => status !== 200);

  expect(refused).toHaveLength(6);
  expectProblem(refused[0], 429, 'rate limit');
  expect(Number(refused[0].headers.get('retry-after'))).toBeGreaterThan(1);
  expect((await limited.ok('GET', session)).turn).toBe(9);
  expect((await say(newSession())).status).toBe(200);
});

it('sheds requests while too many bodies are arriving, stays healthy, and recovers', async () => {
  const own = await startService();
  const headers = { 'content-type': 'application/json', 'content-length': 500_000, connection: 'keep-alive' };
  const uploads = Array.from({ length: 80 }, () =>
    begin(own, { method: 'POST', path: `${newSession()}/utterances`, headers }),
  );
  for (const { sending } of uploads) sending.write('{');

  const shed = await Promise.any(uploads.map(({ answer }) => answer));
  expectProblem(shed, 503, 'too many requests');
  expect(shed.headers.get('retry-after')).toBe('1');
  await own.ok('GET', '/health/ready');

  for (const { sending } of uploads) sending.destroy();
  const large = HI.padEnd(500_000);
  await eventually(async () => (await own.call('POST', `${newSession()}/utterances`, large)).status === 200);
  expect(await own.stop()).toBe(0);
  expect(own.output()).not.toContain('"error"');
});

it('sheds large reads while too many wait for their readers, and still takes writes', async () => {
  const own = await startService();
  const session = newSession();
  for (let turn = 0; turn < 100; turn++)
    await own.ok('POST', `${session}/replies`, { text: '='.repeat(100_000) });
  const read = async () => (await once(get(`${own.url}${session}/events`, { agent: false }), 'response'))[0];
  const stalled = [];
  do stalled.push(await read());
  while (stalled.at(-1).statusCode === 200 && stalled.length < 10);

  expect(await json(stalled.pop())).toMatchObject({
    status: 503,
    detail: expect.stringContaining('large answers'),
  });
  await sessionWithList(own);
  for (const response of stalled) response.destroy();
  await eventually(async () => (await own.call('GET', `${session}/events`)).status === 200);
});
