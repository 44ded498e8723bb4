import { eventually, type Service, startService } from '../support/service.js';
import { expectProblem, newSession, send } from './support.js';

const SECRETS = {
  chat: 'chat-0123456789abcdef',
  read: 'read:0123456789abcdef',
  admin: 'admin-0123456789abcdef',
};
const PUBLIC =
  /^\/(health\/(live|ready)|openapi\.json|docs(\/.*)?|assets\/.+|sessions(\/:id)?|turns|lists|review(\/\w+)?|dashboard|\*)?$/;
const bearer = (secret) => ({ authorization: `Bearer ${secret}` });

describe('with keys', () => {
  let service: Service;
  /** Every route in the router, whoever registered it. */
  let routes: { method: string; route: string }[];

  beforeAll(async () => {
    const keys = Object.entries(SECRETS).map(([scope, secret]) => `${scope}:${secret}`);
    service = await startService({
      args: ['--log-level', 'debug'],
      env: { WHICHONE_API_KEYS: keys.join(', ') },
    });
    routes = service
      .output()
      .match(/^.*"msg":"route".*$/gm)
      .map((line) => JSON.parse(line))
      .flatMap(({ method, route }) => [method].flat().map((method) => ({ method, route })));
  });

  async function walk(headers) {
    const statuses = {};
    for (const { method, route } of routes) {
      const path = route.replace('/v1/sessions/:id', newSession());
      statuses[`${method} ${route}`] = (await service.call(method, path, undefined, headers)).status;
    }
    return statuses;
  }

  const where = (statuses, test) =>
    Object.keys(statuses)
      .filter((route) => test(statuses[route]))
      .sort();
  const isPublic = (route) => PUBLIC.test(route.replace(/^(GET|HEAD) /, ''));
  const api = (routes) => routes.filter((route) => !isPublic(route) && !route.startsWith('HEAD'));

  it("opens only health, the API's description and the console's files", async () => {
    const statuses = await walk({});
    const open = where(statuses, (status) => status !== 401);

    expect(open).toEqual(expect.arrayContaining(['GET /health/ready', 'GET /openapi.json', 'GET /docs']));
    expect(open.filter((route) => !isPublic(route))).toEqual([]);
    expect(statuses['POST /v1/sessions/:id/utterances']).toBe(401);
  });

  it('lets chat write to and read a session, and nothing else', async () => {
    const allowed = api(where(await walk(bearer(SECRETS.chat)), (status) => status !== 403));
    expect(allowed.map((route) => route.replace('/v1/sessions/:id', '…'))).toEqual([
      'GET /v1/access',
      'GET …',
      'GET …/catalog',
      'GET …/events',
      'PATCH …/tags',
      'POST …/actions',
      'POST …/clicks',
      'POST …/feedback',
      'POST …/options',
      'POST …/replies',
      'POST …/reset',
      'POST …/utterances',
      'PUT …/config',
      'PUT …/screen',
    ]);
  });

  it('lets read do every GET, replay, and write only feedback', async () => {
    const statuses = await walk(bearer(SECRETS.read));
    const allowed = where(statuses, (status) => status !== 403);
    expect(allowed).toEqual(
      Object.keys(statuses)
        .filter((route) => /^(GET|HEAD) |\/(feedback|replay)$/.test(route))
        .sort(),
    );
  });

  it('lets admin do everything', async () => {
    const statuses = await walk(bearer(SECRETS.admin));
    expect(where(statuses, (status) => status === 401 || status === 403)).toEqual([]);
    expect(statuses['DELETE /v1/sessions/:id']).toBe(204);
  });

  it.each([
    {},
    bearer(''),
    bearer(`${SECRETS.admin}x`),
    bearer(SECRETS.admin.slice(0, -1)),
    { authorization: SECRETS.admin },
  ])('refuses %j before it reads the body', async (headers) => {
    const response = await service.call('POST', `${newSession()}/utterances`, '{', headers);
    expectProblem(response, 401, 'Authorization');
    expect(response.headers.get('www-authenticate')).toBe('Bearer');
  });

  it('is not opened by another spelling of a path', async () => {
    for (const path of ['/%761/sessions/s', '/v1/sessions/s?/health/live', '/v1/sessions/docs']) {
      expectProblem(await send(service, { path }), 401, 'Authorization');
    }
  });

  it('serves any Host', async () => {
    const headers = { host: 'whichone.example', ...bearer(SECRETS.read) };
    expectProblem(await send(service, { path: newSession(), headers }), 404, 'does not exist');
  });

  it('names the scope that is needed, and logs no secret', async () => {
    expectProblem(
      await service.call('DELETE', '/v1/sessions/last', undefined, bearer(SECRETS.chat)),
      403,
      'needs admin',
    );
    await eventually(() => service.output().includes('"last"'));
    expect(service.output()).not.toContain('0123456789abcde');
  });
});

describe('without keys', () => {
  let service: Service;
  beforeAll(async () => {
    service = await startService();
  });

  const get = (headers) => send(service, { path: '/health/live', headers });

  it.each(['localhost:8080', 'LOCALHOST', '127.0.0.1:8080', '[::1]:8080'])(
    'serves Host %s and its own pages',
    async (host) => {
      expect((await get({ host, origin: `http://${host}` })).status).toBe(200);
    },
  );

  it.each([
    'other.example',
    'localhost.other.example',
    '127.0.0.1.other.example',
    'localhost:80@other.example',
  ])('refuses Host %s', async (host) => expectProblem(await get({ host }), 403, 'Host'));

  it.each([
    'http://other.example:8080',
    'null',
    'http://localhost:3000',
    'http://localhost.other.example:8080',
  ])('refuses Origin %s', async (origin) =>
    expectProblem(await get({ host: 'localhost:8080', origin }), 403, 'Origin'),
  );
});
