import { once } from 'node:events';
import { get } from 'node:http';
import { fastify } from 'fastify';
import { EventStreams } from './event-streams.js';

let server;
afterEach(() => server.close());

/** Opens a stream of `source`, and gives the response and the end of serving it. */
async function open(source, limits) {
  const streams = new EventStreams(
    { maxOpen: 1, heartbeatMs: 60_000, stallMs: 60_000, ...limits },
    new AbortController().signal,
  );
  let served;
  server = fastify({ forceCloseConnections: true });
  server.get('/', (_request, reply) => (served = streams.serve(reply, async (signal) => source(signal))));
  const [response] = await once(get(await server.listen({ host: '127.0.0.1', port: 0 })), 'response');
  return { response: response.on('error', () => {}), served };
}

it('keeps a quiet stream alive, until its reader leaves', async () => {
  const { response, served } = await open(
    async function* (signal) {
      await once(signal, 'abort');
      yield* [];
    },
    { heartbeatMs: 5 },
  );
  let received = '';
  for await (const chunk of response) if ((received += chunk).length > 9) break;

  expect(received).toMatch(/^(:\n\n){4,}$/);
  await served;
});

it('drops a reader that has stalled, without reading ahead of it', async () => {
  let megabytes = 0;
  const { served } = await open(
    async function* () {
      while (megabytes < 500) yield { revision: megabytes++, data: 'x'.repeat(1e6) };
    },
    { stallMs: 50 },
  );
  await served;
  expect(megabytes).toBeLessThan(50);
});
