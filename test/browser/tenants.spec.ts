import { readFileSync } from 'node:fs';
import { WhichoneClient } from '@whichone/client';
import { eventually, startService } from '../support/service.js';
import { describeInBrowser, download, enterKey, expectToShow, press, say, turnPanel } from './browser.js';

const ADMIN = 'admin-secret-for-a-test';
const ACME = 'acme-secret-for-a-test';

describeInBrowser('tenants', (open) => {
  let service;
  const clientOf = (tenant) => new WhichoneClient({ url: service.url, apiKey: ADMIN, tenant });

  beforeAll(async () => {
    service = await startService({ env: { WHICHONE_API_KEYS: `admin:${ADMIN},admin@acme:${ACME}` } });
    for (const tenant of [undefined, 'acme', 'globex']) {
      for (const id of ['one', 'two']) {
        await clientOf(tenant).session(id).configure({ userId: 'ann' });
        await clientOf(tenant)
          .session(id)
          .say(`hello from ${tenant ?? 'nobody'}`);
      }
    }
    await eventually(async () => (await clientOf().analytics()).turns === 6);
  });

  async function openWith(key, path) {
    const page = await open(service.url + path);
    await enterKey(page, key);
    return page;
  }

  it('keeps a bound key to its own, and says which that is', async () => {
    const page = await openWith(ACME, '/turns');
    await expectToShow(page.getByRole('banner'), 'Tenant acme');
    await expectToShow(page.getByRole('main'), 'hello from acme', '2 turns');
    expect(await page.getByRole('button', { name: /^Tenant/ }).count()).toBe(0);
  });

  it("leads from a row to its own tenant's session and verdict, and back to all of them", async () => {
    await clientOf('acme').session('two').giveFeedback({ turn: 1, verdict: 'wrong' });
    const page = await openWith(ADMIN, '/turns');
    for (const [tenant, name, pressed] of [
      ['acme', 'acme', true],
      ['nobody', 'No tenant', false],
    ]) {
      await page.getByRole('button', { name: 'Tenant: All tenants' }).waitFor();
      await page
        .getByRole('link', { name: `hello from ${tenant}` })
        .first()
        .click();
      await expectToShow(page.getByRole('log'), `hello from ${tenant}`);
      await page.getByRole('button', { name: `Tenant: ${name}` }).waitFor();
      await page.getByRole('button', { name: 'Wrong', pressed, disabled: false }).waitFor();
      await page.goBack();
    }
  });

  it('lets an unbound key switch, and export or erase a user there after giving the count', async () => {
    const page = await openWith(ADMIN, '/sessions');
    const main = page.getByRole('main');
    await press(page, 'Tenant: All tenants');
    await page.getByLabel('Tenant’s name').fill('globex');
    await press(page, 'Switch');
    await expectToShow(main, '2 sessions');
    await page.getByRole('link', { name: 'ann' }).first().click();

    await press(page, 'Export this user');
    const exported = readFileSync(await download(page, 'Export 2 sessions'), 'utf8');
    expect(exported.match(/hello from \w+/g)).toEqual(['hello from globex', 'hello from globex']);
    await press(page, 'Cancel');

    await press(page, 'Erase this user');
    await expectToShow(page.getByRole('dialog'), 'ann has 2 sessions in tenant globex');
    expect(await clientOf('globex').user('ann')).toEqual({ sessions: 2 });
    await press(page, 'Erase 2 sessions for good');
    await expectToShow(page.getByRole('dialog'), 'Erased 2 sessions');
    expect(await clientOf('acme').user('ann')).toEqual({ sessions: 2 });
    await press(page, 'Close');

    await page.getByRole('link', { name: 'Playground' }).first().click();
    await say(page, 'links panel');
    await turnPanel(page, 1).waitFor();
    await eventually(async () => (await clientOf('globex').turnsPage({ text: 'links' })).turns.length);
  });
});
