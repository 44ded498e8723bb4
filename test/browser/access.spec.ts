import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { WhichoneClient } from '@whichone/client';
import Sqlite from 'better-sqlite3';
import { eventually, startService, tempFolder } from '../support/service.js';
import { expectAccessible } from './accessibility.js';
import {
  describeInBrowser,
  download,
  enterKey,
  expectToShow,
  goTo,
  press,
  say,
  turnPanel,
} from './browser.js';

const [ADMIN, READ, ACME] = ['admin', 'read', 'acme'].map((name) => `${name}-secret-for-a-test`);
const RELEASED_STORE = join(__dirname, '../fixtures/releases/0.1.0/data/events.db');
const BROKEN = 'paused';

let service;
const clientOf = (tenant?: string) => new WhichoneClient({ url: service.url, apiKey: ADMIN, tenant });

/** A service with keys, on a released store of which one session is damaged. */
beforeAll(async () => {
  const data = tempFolder();
  cpSync(RELEASED_STORE, join(data, 'events.db'));
  new Sqlite(join(data, 'events.db'))
    .exec(`UPDATE commits SET body = '{' WHERE stream = 'session-${BROKEN}'`)
    .close();
  service = await startService({
    data,
    env: { WHICHONE_API_KEYS: `admin:${ADMIN},read:${READ},admin@acme:${ACME}` },
  });
  for (const tenant of [undefined, 'acme', 'globex']) {
    for (const id of ['one', 'two']) {
      const session = clientOf(tenant).session(id);
      await session.configure({ userId: 'ann' });
      await session.say(`hello from ${tenant ?? 'nobody'}`);
    }
  }
  await clientOf('acme').session('two').giveFeedback({ turn: 1, verdict: 'wrong' });
  await eventually(async () => (await clientOf('acme').turnsPage({ verdict: 'wrong' })).turns.length);
});

describeInBrowser('a service with keys and tenants', (open) => {
  it('asks for a key by its scope, keeps it out of every URL, and keeps a message that it was too narrow for', async () => {
    const page = await open(`${service.url}/sessions/one`);
    const main = page.getByRole('main');
    const urls = [];
    page.on('request', (request) => urls.push(request.url()));
    await expectToShow(main, 'a key with the scope “read”');
    await enterKey(page, 'not-a-key-of-this-service');
    await expectToShow(page.getByRole('alert'), 'That key was refused');
    await expectAccessible(page);
    await enterKey(page, READ);
    await download(page, 'Download as a test');
    expect(urls.join()).toContain('/export');
    expect(urls.join()).not.toContain(READ);

    await goTo(page, 'Playground');
    await say(page, 'links panel');
    await expectToShow(page.getByRole('log'), 'links panel Failed', 'scope read');
    await expectAccessible(page);
    await press(page, 'Use another key');
    await expectToShow(main, 'a key with the scope “admin”');
    await enterKey(page, ACME);
    await expectToShow(turnPanel(page, 1), 'Showed a list');

    await goTo(page, 'Turns');
    await expectToShow(page.getByRole('banner'), 'Tenant acme');
    await expectToShow(main, 'hello from acme');
    expect(await main.innerText()).not.toMatch(/globex|nobody/);
    expect(await page.getByRole('button', { name: /^Tenant/ }).count()).toBe(0);

    for (const answer of ['Cancel', 'Forget it']) {
      await press(page, 'Forget the key');
      await press(page, answer);
    }
    await page.reload();
    await page.getByLabel('API key').waitFor();
  });

  it('lets an unbound key go from tenant to tenant, and export or erase a user after giving the count', async () => {
    const page = await open(`${service.url}/turns?text=hello+from`);
    await enterKey(page, ADMIN);
    for (const [tenant, name, pressed] of [
      ['acme', 'acme', true],
      ['nobody', 'No tenant', false],
    ]) {
      await page
        .getByRole('link', { name: `hello from ${tenant}` })
        .first()
        .click();
      await page.getByRole('button', { name: `Tenant: ${name}` }).waitFor();
      await page.getByRole('button', { name: 'Wrong', pressed, disabled: false }).waitFor();
      await page.goBack();
    }

    await goTo(page, 'Sessions');
    await press(page, 'Tenant: All tenants');
    await page.getByLabel('Tenant’s name').fill('globex');
    await expectAccessible(page);
    await press(page, 'Switch');
    await expectToShow(page.getByRole('main'), '2 sessions');
    await page.getByRole('link', { name: 'ann' }).first().click();
    await press(page, 'Export this user');
    const exported = readFileSync(await download(page, 'Export 2 sessions'), 'utf8');
    expect(exported.match(/hello from \w+/g)).toEqual(['hello from globex', 'hello from globex']);
    await press(page, 'Cancel');

    await press(page, 'Erase this user');
    await expectToShow(page.getByRole('dialog'), 'ann has 2 sessions in tenant globex');
    await expectAccessible(page);
    expect(await clientOf('globex').user('ann')).toEqual({ sessions: 2 });
    await press(page, 'Erase 2 sessions for good');
    await expectToShow(page.getByRole('dialog'), 'Erased 2 sessions');
    expect(await clientOf('acme').user('ann')).toEqual({ sessions: 2 });
  });

  it('names a damaged session, and erases it only after a confirmation', async () => {
    const page = await open(`${service.url}/sessions/${BROKEN}`);
    await enterKey(page, ADMIN);
    await expectToShow(page.getByRole('alert'), `session ${BROKEN} is damaged`);
    await press(page, '1 damaged session');
    await expectToShow(page.getByRole('group', { name: 'Damaged sessions' }), BROKEN, 'not valid JSON');
    await expectAccessible(page);
    for (const answer of ['Keep it', 'Erase for good']) {
      expect((await clientOf().damagedSessions()).count).toBe(1);
      await press(page, 'Erase');
      await press(page, answer);
    }
    await expectToShow(page.getByRole('main'), `Session ${BROKEN} was erased`);
    await page.getByRole('button', { name: '1 damaged session' }).waitFor({ state: 'detached' });
  });
});

describe("the console's files", () => {
  it.each(['/', '/sessions', '/sessions/a.b@c', '/turns?text=x', '/lists', '/review/words', '/dashboard'])(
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
      const headers = { authorization: `Bearer ${ADMIN}`, accept: 'text/html' };
      expect((await service.call('GET', path, undefined, headers)).body).toMatchObject({ status: 404 });
    },
  );

  it('answer an unknown address with a page for a person, and a problem for a program', async () => {
    const page = await service.call('GET', '/no/such/page', undefined, { accept: 'text/html,*/*' });
    expect([page.status, page.text]).toEqual([404, expect.stringContaining('<div id="root">')]);
    const headers = { authorization: `Bearer ${ADMIN}` };
    expect((await service.call('GET', '/no/such/page', undefined, headers)).body).toMatchObject({
      status: 404,
    });
  });

  it('are left out of an API replica', async () => {
    const replica = await startService({ args: ['--role', 'api'] });
    expect((await replica.call('GET', '/')).status).toBe(404);
  });
});
