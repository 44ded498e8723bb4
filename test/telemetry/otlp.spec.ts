import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { serve } from '../stores/serve.js';
import { type ModelServer, startModelServer } from '../support/model-server.js';
import { freePort } from '../support/ports.js';
import { eventually, tempFolder } from '../support/service.js';
import { CALLS_A_SESSION, modelEnv, PRIVATE, raiseEveryCounter, TURNS_A_SESSION } from './traffic.js';

jest.setTimeout(180_000);

const TRACE_ID = '0af7651916cd43dd8448eb211c80319c';
const HOST_SPAN = 'b7ad6b7169203331';
const CLIENT_KIND = 3;
const ERROR_STATUS = 2;
const LOOPBACK = '0100007F';

const attributesOf = ({ attributes }) =>
  Object.fromEntries(attributes.map(({ key, value }) => [key, Object.values(value)[0]]));

/** The local addresses that listen on a port, as Linux writes them. */
function listenersOn(port: number) {
  const row = new RegExp(`\\w+(?=:${port.toString(16).padStart(4, '0')} 0+:0000 0A)`, 'gi');
  const tables = ['/proc/net/tcp', '/proc/net/tcp6'].filter((path) => existsSync(path));
  return tables.flatMap((path) => readFileSync(path, 'utf8').match(row) ?? []);
}

let model: ModelServer;
let endpoint: string;
let received: { path: string; type: string; body: string }[];

const receiver = createServer(async (request, response) => {
  const body = await text(request).catch(() => undefined);
  if (body !== undefined) received.push({ path: request.url, type: request.headers['content-type'], body });
  response.statusCode = request.url.startsWith('/locked') ? 401 : 200;
  response.end();
});

const bodiesAt = (path) => received.filter((post) => post.path === path).map(({ body }) => JSON.parse(body));
const spans = () =>
  bodiesAt('/v1/traces').flatMap(({ resourceSpans }) =>
    resourceSpans[0].scopeSpans.flatMap((scope) => scope.spans),
  );
const lastMetrics = () => bodiesAt('/v1/metrics').at(-1)?.resourceMetrics[0];
const pointsOf = (name) => {
  const { sum, histogram } =
    lastMetrics()?.scopeMetrics[0].metrics.find((metric) => metric.name === name) ?? {};
  return (sum ?? histogram)?.dataPoints ?? [];
};
const total = (name, field = 'asDouble') =>
  pointsOf(name).reduce((sum, point) => sum + Number(point[field]), 0);

beforeAll(async () => {
  model = await startModelServer();
  await once(receiver.listen(0, '127.0.0.1'), 'listening');
  endpoint = `http://127.0.0.1:${(receiver.address() as AddressInfo).port}`;
});
beforeEach(() => void (received = []));
afterAll(async () => {
  receiver.close().closeAllConnections();
  await model.close();
});

const exporting = () => ({
  ...modelEnv(model),
  WHICHONE_LLM_API_KEY: `${PRIVATE}-key`,
  OTEL_EXPORTER_OTLP_ENDPOINT: endpoint,
  OTEL_EXPORTER_OTLP_PROTOCOL: 'http/json',
  OTEL_BSP_SCHEDULE_DELAY: '100',
  OTEL_METRIC_EXPORT_INTERVAL: '1500',
});

test("spans join the host's trace, metrics are the analytics' counters, and no words leave", async () => {
  const service = await serve({ env: { ...exporting(), OTEL_RESOURCE_ATTRIBUTES: 'team=chat' } });
  await raiseEveryCounter(service, model, 's1', { traceparent: `00-${TRACE_ID}-${HOST_SPAN}-01` });
  await eventually(
    () => spans().length === TURNS_A_SESSION + CALLS_A_SESSION && total('whichone_turns') === TURNS_A_SESSION,
  );

  const turns = spans().filter(({ name }) => name === 'whichone turn');
  for (const turn of turns) expect(turn).toMatchObject({ traceId: TRACE_ID, parentSpanId: HOST_SPAN });
  expect(attributesOf(turns[0])).toMatchObject({
    'gen_ai.conversation.id': 's1',
    'whichone.turn': 1,
    'whichone.outcome.via': 'llm',
  });

  const calls = spans().filter(({ name }) => name === 'chat double');
  expect(calls).toMatchObject(
    turns
      .slice(0, CALLS_A_SESSION)
      .map(({ spanId }) => ({ traceId: TRACE_ID, parentSpanId: spanId, kind: CLIENT_KIND })),
  );
  expect(attributesOf(calls[0])).toMatchObject({
    'gen_ai.operation.name': 'chat',
    'gen_ai.provider.name': 'openai-compatible',
    'gen_ai.request.model': 'double',
    'gen_ai.conversation.id': 's1',
    'gen_ai.usage.input_tokens': 50,
    'gen_ai.usage.output_tokens': 5,
  });
  expect(calls.map((call) => [call.status.code === ERROR_STATUS, attributesOf(call)['error.type']])).toEqual([
    [false, undefined],
    [false, undefined],
    [false, undefined],
    [true, expect.any(String)],
    [true, 'timeout'],
  ]);
  expect((calls[4].endTimeUnixNano - calls[4].startTimeUnixNano) / 1e6).toBeGreaterThan(1000);

  const { counters } = await service.ok('GET', '/v1/analytics/grounding');
  for (const [name, count] of Object.entries(counters)) {
    expect([name, total(name)]).toEqual([name, count]);
    expect(count).toBeGreaterThan(0);
  }
  expect(total('grounding_set_size', 'count')).toBe(counters.grounding_set_built);
  expect(attributesOf(lastMetrics().resource)).toMatchObject({ 'service.name': 'whichone', team: 'chat' });

  await service.stop();
  expect(new Set(received.map(({ path }) => path))).toEqual(new Set(['/v1/traces', '/v1/metrics']));
  for (const { body } of received) {
    expect(body).not.toContain(PRIVATE);
    expect(body).not.toContain(service.data);
  }
});

test('a restart counts nothing twice, old events make no spans, and a shutdown sends what is left', async () => {
  const data = tempFolder();
  async function sayOneMore(turns: number, temporality: string) {
    received = [];
    const env = {
      ...exporting(),
      OTEL_BSP_SCHEDULE_DELAY: '600000',
      OTEL_METRIC_EXPORT_INTERVAL: '600000',
      OTEL_EXPORTER_OTLP_METRICS_TEMPORALITY_PREFERENCE: temporality,
    };
    const service = await serve({ data, env });
    await service.ok('POST', '/v1/sessions/s/utterances', { text: 'hello' });
    await eventually(async () => (await service.ok('GET', '/v1/analytics/grounding')).turns === turns);
    expect(await service.stop()).toBe(0);
    expect(spans().map((span) => attributesOf(span)['whichone.turn'])).toEqual([turns]);
    return total('whichone_turns');
  }

  expect(await sayOneMore(1, 'delta')).toBe(1);
  expect(await sayOneMore(2, 'delta')).toBe(1);
  rmSync(join(data, 'read-models.db'));
  expect(await sayOneMore(3, 'cumulative')).toBe(3);
});

test("an endpoint for one signal sends only that one, as protobuf, and follows the host's sampling", async () => {
  const service = await serve({ env: { OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: `${endpoint}/spans` } });
  for (const [id, flags] of [
    ['zq-sampled', '01'],
    ['zq-dropped', '00'],
  ]) {
    const traceparent = `00-${TRACE_ID}-${HOST_SPAN}-${flags}`;
    await service.ok('POST', `/v1/sessions/${id}/utterances`, { text: 'hello' }, { traceparent });
  }
  await eventually(async () => (await service.ok('GET', '/v1/analytics/grounding')).turns === 2);
  await service.stop();
  expect(received).toEqual([
    { path: '/spans', type: 'application/x-protobuf', body: expect.stringContaining('zq-sampled') },
  ]);
  expect(received[0].body).not.toContain('zq-dropped');
});

test('an endpoint that refuses the key is logged once for each signal, without the key', async () => {
  const service = await serve({
    env: {
      ...exporting(),
      OTEL_EXPORTER_OTLP_ENDPOINT: `${endpoint}/locked`,
      OTEL_EXPORTER_OTLP_HEADERS: `authorization=${PRIVATE}`,
      OTEL_METRIC_EXPORT_INTERVAL: '200',
    },
  });
  const refused = (signal) => received.filter(({ path }) => path === `/locked/v1/${signal}`).length;
  await service.ok('POST', '/v1/sessions/s/utterances', { text: 'hello' });
  await eventually(() => refused('traces') > 0 && refused('metrics') > 2);
  await service.stop();

  expect(service.output().match(/OpenTelemetry failed: .*Unauthorized/g)).toHaveLength(2);
  expect(service.output()).not.toContain(PRIVATE);
});

(process.platform === 'linux' ? test : test.skip)(
  "the SDK's Prometheus exporter, which asks for no key, listens on loopback alone",
  async () => {
    const port = await freePort();
    const service = await serve({
      env: { OTEL_METRICS_EXPORTER: 'prometheus', OTEL_EXPORTER_PROMETHEUS_PORT: `${port}` },
    });
    await service.ok('POST', '/v1/sessions/s/utterances', { text: 'hello' });
    await eventually(() => listenersOn(port).length > 0);

    expect(listenersOn(port)).toEqual([LOOPBACK]);
    expect(await (await fetch(`http://127.0.0.1:${port}/metrics`)).text()).toContain('whichone_turns');
    await service.stop();
  },
);

test('a collector that is away holds up neither turns nor a shutdown', async () => {
  const service = await serve({
    env: { OTEL_EXPORTER_OTLP_ENDPOINT: `http://127.0.0.1:${await freePort()}` },
  });
  await service.ok('POST', '/v1/sessions/s/utterances', { text: 'hello' });
  await eventually(async () => (await service.ok('GET', '/v1/analytics/grounding')).turns === 1);
  expect(await service.stop()).toBe(0);
});
