import { once } from 'node:events';
import { connect } from 'node:net';
import { startModelServer } from '../support/model-server.js';
import { eventually, startService } from '../support/service.js';
import { begin, expectProblem, newSession, openStream, sessionWithList } from './support.js';

const draining = (service) => eventually(() => service.output().includes('"draining"'));

it.each(['SIGTERM', 'SIGINT'])(
  'on %s ends live streams, closes idle connections and exits 0',
  async (signal) => {
    const service = await startService();
    const silent = connect(Number(new URL(service.url).port), '127.0.0.1').on('error', () => {});
    const stream = await openStream(service, `${await sessionWithList(service)}/events`);

    expect(await service.stop(signal)).toBe(0);
    expect(await stream.ended).toBe(true);
    silent.destroy();
  },
);

it('answers a write that is under way, and turns new requests away', async () => {
  const service = await startService();
  const headers = { 'content-type': 'application/json', expect: '100-continue', connection: 'keep-alive' };
  const { sending, answer } = begin(service, { method: 'POST', path: `${newSession()}/utterances`, headers });
  await once(sending, 'continue');

  const exited = service.stop();
  await draining(service);
  const ready = await service.call('GET', '/health/ready');
  sending.end('{"text":"hi"}');

  expectProblem(ready, 503, 'shutting down');
  expect(ready.headers.get('retry-after')).toBe('1');
  expect(await answer).toMatchObject({ status: 200, body: { turn: 1 } });
  expect((await answer).headers.get('connection')).toBe('close');
  expect(await exited).toBe(0);
});

it("waits for a model's answer, and gives it to the caller", async () => {
  const model = await startModelServer();
  const service = await startService({ env: { ...model.env, WHICHONE_LLM_TIMEOUT_MS: '30000' } });
  const session = await sessionWithList(service);
  const called = model.nextRequest();
  const turn = service.ok('POST', `${session}/utterances`, { text: 'the one like grass' });
  const call = await called;

  const exited = service.stop();
  await draining(service);
  call.choose('c2');

  expect((await turn).outcome).toMatchObject({ kind: 'select', via: 'llm', option: { id: 'green' } });
  expect(await exited).toBe(0);
  await model.close();
});
