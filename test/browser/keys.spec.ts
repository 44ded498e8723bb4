import { WhichoneClient } from '@whichone/client';
import { startService } from '../support/service.js';
import { accessibilityFindings, describeInBrowser, expectToShow, press, turnPanel } from './browser.js';
import { interruptedChoice } from './traffic.js';

const ADMIN = 'admin-secret-for-a-test';
const READ = 'read-secret-for-a-test';

describeInBrowser('a service with keys', (open) => {
  let service;
  beforeAll(async () => {
    service = await startService({ env: { WHICHONE_API_KEYS: `admin:${ADMIN},read:${READ}` } });
    await interruptedChoice(new WhichoneClient({ url: service.url, apiKey: ADMIN }), 'drinks');
  });

  async function enter(page, key) {
    await page.getByLabel('API key').fill(key);
    await press(page, 'Continue');
  }

  it('asks for a key, refuses a wrong one, and keeps the right one out of every URL', async () => {
    const page = await open(`${service.url}/sessions/drinks?turn=3`);
    const urls = [];
    page.on('request', (request) => urls.push(request.url()));
    await enter(page, 'not-a-key-of-this-service');
    await expectToShow(page.getByRole('alert'), 'That key was refused');
    expect(await accessibilityFindings(page)).toEqual([]);

    await enter(page, READ);
    await expectToShow(turnPanel(page, 3), 'Selected “Coffee”');
    await page.reload();
    await Promise.all([page.waitForEvent('download'), press(page, 'Download as a test')]);
    expect(urls.join()).toContain('/export');
    expect([...urls, page.url()].join()).not.toContain(READ);

    await press(page, 'Forget the key');
    await page.reload();
    await expectToShow(page.getByRole('main'), 'This service needs a key');
  });

  it('offers to change a key whose scope is too narrow', async () => {
    const page = await open(service.url);
    await enter(page, READ);
    await press(page, 'Say “links panel”');
    await expectToShow(page.getByRole('alert'), 'scope read');
    await press(page, 'Use another key');
    await enter(page, ADMIN);
    await press(page, 'Say “links panel”');
    await expectToShow(turnPanel(page, 1), 'Showed a list');
  });
});
