import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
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
  const headers = { 'content-type': 'application/json', expect: '100-continue' };
  const { sending, answer } = begin(service, { method: 'POST', path: `${newSession()}/utterances`, headers });
  await once(sending, 'continue');

  const exited = service.stop();
  await draining(service);
  const ready = await service.call('GET', '/health/ready');
  sending.end('{"text":"hi"}');

  expectProblem(ready, 503, 'shutting down');
  expect(ready.headers.get('retry-after')).toBe('1');
  expect(await answer).toMatchObject({ status: 200, body: { turn: 1 } });
  expect(await exited).toBe(0);
});

it("waits for a model's answer, and gives it to the caller", async () => {
  const model = createServer().listen(0, '127.0.0.1').unref();
  await once(model, 'listening');
  const service = await startService({
    env: {
      WHICHONE_LLM_URL: `http://127.0.0.1:${model.address().port}/v1`,
      WHICHONE_LLM_MODEL: 'scripted',
      WHICHONE_LLM_TIMEOUT_MS: '30000',
    },
  });
  const session = await sessionWithList(service);
  const called = once(model, 'request');
  const turn = service.ok('POST', `${session}/utterances`, { text: 'the one like grass' });
  const [, response] = await called;

  const exited = service.stop();
  await draining(service);
  const choices = [{ finish_reason: 'stop', message: { role: 'assistant', content: '{"choice":"c2"}' } }];
  response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify({ choices }));

  expect((await turn).outcome).toMatchObject({ kind: 'select', via: 'llm', option: { id: 'green' } });
  expect(await exited).toBe(0);
  model.close();
});
