import { spawnSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { BIN, cleanEnv, eventually, type Service, startService, tempFolder } from '../support/service.js';
import { COLOURS, optionsOf, workbench } from './workbench.js';

const ROUTES = [
  '/v1/sessions',
  '/v1/turns',
  '/v1/analytics/grounding',
  '/v1/tags',
  '/v1/lists',
  '/v1/damaged-sessions',
  ...['', '/precision', '/words', '/scenarios'].map((path) => `/v1/review${path}`),
];

const whichone = (...args: string[]) =>
  spawnSync(process.execPath, [BIN, ...args], { env: cleanEnv, encoding: 'utf8' });

async function pick(service: Service, id: string, text = 'second') {
  await service.ok('POST', `/v1/sessions/${id}/options`, { options: optionsOf(COLOURS) });
  return service.ok('POST', `/v1/sessions/${id}/utterances`, { text });
}

describe('a server with read models', () => {
  let service: Service;

  beforeAll(async () => {
    service = await startService();
    await service.ok('PUT', '/v1/sessions/a/config', {
      userId: 'ada',
      tags: { tenant: 'acme', release: '2' },
    });
    await pick(service, 'a');
    await pick(service, 'b', '=cmd');
    await eventually(async () => (await service.ok('GET', '/v1/analytics/grounding')).turns === 2);
  });

  test('finds sessions, turns and tags', async () => {
    const first = await service.ok('GET', '/v1/sessions?limit=1');
    expect(first.sessions).toMatchObject([{ sessionId: 'b', turns: 1 }]);
    expect(await service.ok('GET', `/v1/sessions?limit=1&cursor=${first.nextCursor}`)).toMatchObject({
      sessions: [{ sessionId: 'a', userId: 'ada' }],
      nextCursor: null,
    });
    const filters =
      'tag=tenant:acme&tag=release:2&kind=select&via=position&corrected=false&from=2020-01-01T01:00%2B01:00';
    expect((await service.ok('GET', `/v1/turns?${filters}`)).turns).toMatchObject([
      { sessionId: 'a', turn: 1, text: 'second', option: { label: 'Green' } },
    ]);
    expect((await service.ok('GET', '/v1/tags')).tags).toContainEqual({ key: 'tenant', values: ['acme'] });
  });

  test('takes the longest search, and dates at the ends of the calendar', async () => {
    const words = Array.from({ length: 250 }, (_, index) => String.fromCodePoint(0x4e00 + index)).join(' ');
    expect((await service.ok('GET', `/v1/turns?text=${encodeURIComponent(words)}`)).turns).toEqual([]);
    expect(
      (await service.ok('GET', '/v1/analytics/grounding?from=1000-01-01&to=9999-12-31&interval=day')).turns,
    ).toBe(2);
  });

  test('gives turns as CSV', async () => {
    const { headers, text } = await service.call('GET', '/v1/turns', undefined, { accept: 'text/csv' });
    expect(headers.get('content-type')).toBe('text/csv; charset=utf-8');
    expect(text.split('\r\n')).toEqual([
      expect.stringMatching(/^sessionId,turn,/),
      expect.stringContaining(",'=cmd,"),
      expect.stringContaining(',second,select,'),
      '',
    ]);
  });

  test.each([
    ['/v1/sessions?from=yesterday', 'from must be a date'],
    ['/v1/sessions?from=2026-02-30', 'from must be a date'],
    ['/v1/sessions?from=', 'from must be a date'],
    ['/v1/sessions?to=2026-01-28T25:00Z', 'to must be a date'],
    ['/v1/sessions?to=2026-01-28T10:00+01:00', 'write + as %2B'],
    ['/v1/sessions?from=2026-01-29&to=2026-01-28', 'to must not be before from'],
    ['/v1/sessions?tag=tenant', 'tag must be KEY:VALUE'],
    ['/v1/sessions?limit=0', 'limit must be at least 1'],
    ['/v1/sessions?cursor=x', 'cursor must be'],
    ['/v1/turns?cursor=x', 'cursor must be'],
    ['/v1/turns?kind=selected', 'kind must be one of'],
    ['/v1/turns?event=Nothing', 'event must be one of'],
    ['/v1/turns?corrected=maybe', 'corrected must be true or false'],
    ['/v1/turns?txet=a', 'txet is an unknown key'],
    ['/v1/analytics/grounding?interval=year', 'interval must be one of'],
    ['/v1/analytics/grounding?groupBy=release', 'groupBy must be tag:KEY, locale or tenant'],
    ['/v1/lists?locale=en-', 'locale must be a BCP 47'],
    ['/v1/review?suspicion=odd', 'suspicion must be one of'],
    ['/v1/review?cursor=MSwyLDk', 'cursor must be'],
    ['/v1/review/scenarios?turn=first', 'turn must be a whole number'],
  ])('refuses %s', async (path, detail) => {
    for (const accept of ['application/json', 'text/csv']) {
      const { status, body } = await service.call('GET', path, undefined, { accept });
      expect([status, body.detail]).toEqual([400, expect.stringContaining(detail)]);
    }
  });

  test('gives all the turns that are marked wrong as one file of tests, each failing where it was marked', async () => {
    for (const [id, meant] of [
      ['a', { expectedOptionId: 'blue' }],
      ['b', { expectedKind: 'stop' }],
    ])
      await service.ok('POST', `/v1/sessions/${id}/feedback`, { turn: 1, verdict: 'wrong', ...meant });
    const { headers, text } = await eventually(async () => {
      const response = await service.call('GET', '/v1/review/scenarios');
      return response.text.includes('session b, turn 1') && response;
    });
    expect(headers.get('content-disposition')).toBe('attachment; filename="wrong-turns.yaml"');

    const file = join(tempFolder(), 'wrong-turns.yaml');
    writeFileSync(file, text);
    const { status, stdout } = whichone('test', file);
    expect([status, stdout]).toEqual([
      1,
      expect.stringMatching(/session b, turn 1.*stop.*session a, turn 1.*Blue/s),
    ]);
    expect(await service.ok('GET', '/v1/review/scenarios?sessionId=a')).not.toContain('session b');
  });

  test('makes rebuild refuse until it has stopped', async () => {
    const rebuild = () => whichone('rebuild', '--data', service.data);
    expect(rebuild()).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^whichone: a running server .*\n$/),
    });
    expect(await service.stop()).toBe(0);
    expect(rebuild()).toMatchObject({ status: 0, stdout: expect.stringContaining('Sessions: 2. Turns: 2.') });
  });
});

test('a damaged session is named in the log, a metric and a route until it is erased', async () => {
  const { folder, say, close } = await workbench();
  for (const text of ['hello', 'zq-second']) await say('broken', text);
  await say('sound', 'hello');
  await close();
  new Sqlite(join(folder, 'events.db'))
    .exec("UPDATE commits SET body = '{zq-oops' WHERE body LIKE '%zq-second%'")
    .close();
  rmSync(join(folder, 'read-models.db'));

  const service = await startService({ data: folder });
  const metricIs = async (count) =>
    (await service.ok('GET', '/metrics')).includes(`\nwhichone_damaged_sessions ${count}\n`);
  await eventually(() => metricIs(1));
  await eventually(() => /session broken is damaged at revision \d+/.test(service.output()));
  expect(service.output()).not.toContain('zq-');
  expect(await service.ok('GET', '/v1/damaged-sessions')).toMatchObject({
    count: 1,
    sessions: [{ sessionId: 'broken' }],
  });
  expect((await service.ok('GET', '/v1/turns')).turns).toMatchObject([{ sessionId: 'sound' }]);

  expect((await service.call('DELETE', '/v1/sessions/broken')).status).toBeLessThan(300);
  await eventually(() => metricIs(0));
});

test('a replica says that it has no read models', async () => {
  const replica = await startService({ args: ['--role', 'api'] });
  for (const path of ROUTES) {
    const { status, body } = await replica.call('GET', path);
    expect([status, body.detail]).toEqual([404, expect.stringContaining('no read models')]);
  }
  expect(await replica.ok('GET', '/metrics')).toMatch(/^# .*no read models.*\n$/);
});

test('read models that cannot be opened fail no turn, and their lag shows', async () => {
  const data = tempFolder();
  mkdirSync(join(data, 'read-models.db'));
  const service = await startService({ data });

  expect((await pick(service, 's')).outcome.kind).toBe('select');
  await service.ok('GET', '/health/ready');
  const { status, body } = await service.call('GET', '/v1/turns');
  expect([status, body.detail]).toEqual([503, expect.stringContaining('the read models have stopped')]);
  const metrics = await service.ok('GET', '/metrics');
  expect(metrics).toContain('\nwhichone_projection_up 0\n');
  expect(Number(/^whichone_projection_lag_seconds (.*)/m.exec(metrics)[1])).toBeGreaterThan(1);
  expect(metrics).not.toMatch(/^grounding_/m);
});
