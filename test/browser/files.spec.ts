import { startService } from '../support/service.js';

describe("the console's files", () => {
  const keys = { WHICHONE_API_KEYS: 'admin:admin-secret-for-a-test' };
  let service;
  beforeAll(async () => (service = await startService({ env: keys })));

  it.each(['/', '/sessions', '/sessions/a.b@c', '/turns?text=x', '/dashboard'])(
    'answer %s with the page and a strict policy, with no key',
    async (path) => {
      const { status, headers, text } = await service.call('GET', path);
      expect([status, headers.get('cache-control')]).toEqual([200, 'public, max-age=0']);
      expect(text).toContain('<div id="root">');
      expect(headers.get('content-security-policy')).toMatch(/^default-src 'none'; script-src 'self';/);
      expect(headers.get('content-security-policy')).not.toMatch(/unsafe|\*|:/);
    },
  );

  it('are compressed and cached for good, and the first page has under 250 KB of script', async () => {
    const scripts = (await service.ok('GET', '/')).match(/\/assets\/[^"]+\.js/g);
    let bytes = 0;
    for (const path of scripts) {
      const { headers } = await service.call('GET', path, undefined, { 'accept-encoding': 'gzip' });
      expect(Object.fromEntries(headers)).toMatchObject({
        'content-type': expect.stringContaining('javascript'),
        'content-encoding': 'gzip',
        'cache-control': 'public, max-age=31536000, immutable',
        vary: expect.stringMatching(/accept-encoding/i),
      });
      bytes += Number(headers.get('content-length'));
    }
    expect(bytes).toBeGreaterThan(0);
    expect(bytes).toBeLessThan(250_000);
  });

  it.each(['/v1/nothing', '/v1/sessions/s/nothing', '/assets/gone.js'])(
    'leave %s a problem',
    async (path) => {
      const headers = { authorization: 'Bearer admin-secret-for-a-test', accept: 'text/html' };
      expect((await service.call('GET', path, undefined, headers)).body).toMatchObject({ status: 404 });
    },
  );

  it('answer an unknown address with a page for a person, and a problem for a program', async () => {
    const page = await service.call('GET', '/no/such/page', undefined, { accept: 'text/html,*/*' });
    expect([page.status, page.text]).toEqual([404, expect.stringContaining('<div id="root">')]);
    const headers = { authorization: 'Bearer admin-secret-for-a-test' };
    expect((await service.call('GET', '/no/such/page', undefined, headers)).body).toMatchObject({
      status: 404,
    });
  });

  it('are left out of an API replica', async () => {
    const replica = await startService({ args: ['--role', 'api'] });
    expect((await replica.call('GET', '/')).status).toBe(404);
  });
});
