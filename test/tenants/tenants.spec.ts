import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { whichone } from '../cli/whichone.js';
import { expectProblem, openStream } from '../http/support.js';
import { eventually, type Service, startService, tempFolder } from '../support/service.js';
import { as, chat, clientOf, keysFor } from './support.js';

function configFile(text: string): string {
  const file = join(tempFolder(), 'config.yaml');
  writeFileSync(file, text);
  return file;
}

describe('a server with tenants', () => {
  const CONFIG =
    'policy: { pausedTurns: 3 }\ntenants:\n  a: { locale: es, policy: { whenUnsure: pass } }\n  007: { tags: { release: 1.10 } }\n';
  let service: Service;
  beforeAll(async () => {
    service = await startService({ env: keysFor('a', 'b'), args: ['--config', configFile(CONFIG)] });
  });

  it('lets an unbound key name a tenant, and shows it every space across sessions', async () => {
    for (const tenant of ['a', 'b', undefined])
      await chat(clientOf(service, 'root', { tenant }), 'same', 'u', `of${tenant}`);
    const tenantsSeen = async (client) =>
      (await client.sessionsPage({ idPrefix: 'same' })).sessions.map(({ tenant }) => tenant ?? '').sort();

    expect((await clientOf(service, 'a').session('same').state()).tags.plan).toBe('ofa');
    expect((await clientOf(service, 'root').session('same').state()).tags.plan).toBe('ofundefined');
    expect(await tenantsSeen(clientOf(service, 'root'))).toEqual(['', 'a', 'b']);
    expect(await tenantsSeen(clientOf(service, 'root', { tenant: 'b' }))).toEqual(['b']);
    expect(await clientOf(service, 'root', { tenant: 'b' }).access()).toEqual({
      scope: 'admin',
      tenant: null,
    });
    expect(await clientOf(service, 'a', { tenant: 'a' }).access()).toEqual({ scope: 'admin', tenant: 'a' });
  });

  it.each([
    ['a', 'b', '/v1/sessions/same', 403, 'names another tenant'],
    ['a', 'a', '/metrics', 403, 'needs an unbound key'],
    ['root', 'a', '/v1/users/u?tenant=b', 400, 'tenant is an unknown key'],
    ['root', 'Acme', '/v1/sessions', 400, 'Whichone-Tenant must be 1 to 63 of a-z 0-9 -'],
    ['root', '', '/v1/sessions/same', 400, 'Whichone-Tenant must be'],
    ['root', 'x'.repeat(64), '/v1/users/u', 400, 'Whichone-Tenant must be'],
  ])('refuses the key %s with the tenant "%s" at %s', async (key, tenant, path, status, detail) => {
    expectProblem(
      await service.call('GET', path, undefined, { ...as(key), 'whichone-tenant': tenant }),
      status,
      detail,
    );
  });

  it("seals a tenant's cursors, whose row numbers would count the others' rows", async () => {
    const a = clientOf(service, 'a');
    for (const id of ['page1', 'page2']) await a.session(id).reset();
    const pageAt = (cursor?: string) => a.sessionsPage({ idPrefix: 'page', limit: 1, cursor });
    const { nextCursor } = await eventually(async () => {
      const page = await pageAt();
      return page.nextCursor && page;
    });

    expect(Buffer.from(nextCursor, 'base64url').toString()).not.toMatch(/\d{13},\d/);
    expect((await pageAt(nextCursor)).sessions).toMatchObject([{ sessionId: 'page1' }]);
    const open = await clientOf(service, 'root').sessionsPage({ limit: 1 });
    await expect(pageAt(open.nextCursor)).rejects.toThrow('400 Bad Request: cursor must be the nextCursor');
  });

  it("lays a tenant's defaults over the server's", async () => {
    const stateOf = async (tenant?: string) => {
      const session = clientOf(service, 'root', { tenant }).session('new');
      await session.reset();
      return session.state();
    };
    expect(await stateOf('a')).toMatchObject({
      locale: 'es',
      policy: { pausedTurns: 3, whenUnsure: 'pass' },
    });
    expect((await stateOf('007')).tags).toEqual({ release: '1.10' });
    for (const other of ['b', 'constructor', undefined])
      expect(await stateOf(other)).toMatchObject({ policy: { pausedTurns: 3, whenUnsure: 'ask' } });
  });

  it('changes some tags and keeps the rest, while PUT /config still replaces them all', async () => {
    const session = clientOf(service, 'root', { tenant: '007' }).session('tags');
    const tags = async () => (await session.state()).tags;
    await Promise.all([session.changeTags({ a: '1' }), session.changeTags({ b: '2' })]);
    expect(await tags()).toEqual({ release: '1.10', a: '1', b: '2' });
    await session.changeTags({ a: null, b: '3', never: null });
    expect(await tags()).toEqual({ release: '1.10', b: '3' });
    const nine = Object.fromEntries([...'123456789'].map((key) => [key, key]));
    await expect(session.changeTags(nine)).rejects.toThrow('tags would make 11 pairs');
    await session.configure({ tags: { only: 'this' } });
    expect(await tags()).toEqual({ only: 'this' });
  });

  it('gives the commands a tenant', async () => {
    await chat(clientOf(service, 'b'), 'cli', 'u', 'mango');
    const run = (...args: string[]) => whichone([...args, '--data', service.data]);
    const [shown, missing, replayed, bad] = await Promise.all([
      run('show', 'cli', '--tenant', 'b'),
      run('export', 'cli'),
      run('replay', '--all', '--tenant', 'nobody', '--json'),
      run('show', 'cli', '--tenant', 'B'),
    ]);
    expect(shown.stdout).toContain('mango');
    expect(missing).toMatchObject({ code: 2, stderr: expect.stringContaining('session cli does not exist') });
    expect(JSON.parse(replayed.stdout).sessions).toBe(0);
    expect(bad).toMatchObject({ code: 2, stderr: expect.stringContaining('--tenant must be 1 to 63') });
  });
});

it.each([
  [
    'tenants:\n  a: {}\n  Acme Ltd: {}',
    'line 3: tenants["Acme Ltd"] is a bad name: it must be 1 to 63 of a-z 0-9 -',
  ],
  ['tenants:\n  a:\n    polcy: {}', 'line 3: tenants.a.polcy is an unknown key'],
  ['tenants: [a]', 'line 1: tenants must be an object'],
])('refuses the config file %j', async (text, cause) => {
  const { code, stderr } = await whichone([
    'serve',
    '--port',
    '0',
    '--data',
    tempFolder(),
    '--config',
    configFile(text),
  ]);
  expect([code, stderr]).toEqual([2, expect.stringContaining(cause)]);
});

describe('the limits of a tenant', () => {
  let service: Service;
  beforeAll(async () => {
    service = await startService({
      env: keysFor('a', 'b', 'c'),
      args: ['--tenant-rate-limit', '0.01', '--tenant-streams', '1'],
    });
  });

  it('refuse its requests after a burst, on any route and by any key, and spare the others', async () => {
    const byHeader = { ...as('root'), 'whichone-tenant': 'a' };
    const answers = await Promise.all(
      Array.from({ length: 14 }, (_, n) =>
        n % 2
          ? service.call('GET', '/v1/tags', undefined, as('a'))
          : service.call('POST', `/v1/sessions/s${n}/reset`, {}, byHeader),
      ),
    );
    const refused = answers.filter(({ status }) => status !== 200);
    expect(refused).toHaveLength(4);
    expectProblem(refused[0], 429, 'tenant a is over its rate limit');
    expect(Number(refused[0].headers.get('retry-after'))).toBeGreaterThan(1);
    for (const other of ['b', 'root']) await service.ok('GET', '/v1/tags', undefined, as(other));
  });

  it('refuse one stream too many, and spare the others', async () => {
    const open = async (name: string) => {
      await service.ok('POST', '/v1/sessions/s/reset', {}, as(name));
      return openStream(service, '/v1/sessions/s/events', as(name));
    };
    const streams = [
      await open('b'),
      await open('b'),
      await open('c'),
      await open('root'),
      await open('root'),
    ];
    expect(streams.map(({ response }) => response.statusCode)).toEqual([200, 429, 200, 200, 200]);
    expect(streams[1].response.headers['retry-after']).toBe('1');
    for (const stream of streams) stream.close();
  });
});
