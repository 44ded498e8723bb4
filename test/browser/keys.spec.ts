import { WhichoneClient } from '@whichone/client';
import { startService } from '../support/service.js';
import {
  accessibilityFindings,
  describeInBrowser,
  enterKey,
  expectToShow,
  press,
  say,
  turnPanel,
} from './browser.js';
import { interruptedChoice } from './traffic.js';

const ADMIN = 'admin-secret-for-a-test';
const READ = 'read-secret-for-a-test';

describeInBrowser('a service with keys', (open) => {
  let service;
  beforeAll(async () => {
    service = await startService({ env: { WHICHONE_API_KEYS: `admin:${ADMIN},read:${READ}` } });
    await interruptedChoice(new WhichoneClient({ url: service.url, apiKey: ADMIN }), 'drinks');
  });

  it('asks for a key, refuses a wrong one, and keeps the right one out of every URL', async () => {
    const page = await open(`${service.url}/sessions/drinks?turn=3`);
    const urls = [];
    page.on('request', (request) => urls.push(request.url()));
    await expectToShow(page.getByRole('main'), 'a key with the scope “read”');
    await enterKey(page, 'not-a-key-of-this-service');
    await expectToShow(page.getByRole('alert'), 'That key was refused');
    expect(await accessibilityFindings(page)).toEqual([]);

    await enterKey(page, READ);
    await expectToShow(turnPanel(page, 3), 'Selected “Coffee”');
    await page.reload();
    await Promise.all([page.waitForEvent('download'), press(page, 'Download as a test')]);
    expect(urls.join()).toContain('/export');
    expect([...urls, page.url()].join()).not.toContain(READ);

    await press(page, 'Forget the key');
    await press(page, 'Cancel');
    await page.reload();
    await turnPanel(page, 3).waitFor();
    await press(page, 'Forget the key');
    await press(page, 'Forget it');
    await page.reload();
    await page.getByLabel('API key').waitFor();
  });

  it('keeps a message that a key was too narrow for, and sends it with the next key', async () => {
    const page = await open(service.url);
    await expectToShow(page.getByRole('main'), 'a key with the scope “admin”');
    await enterKey(page, READ);
    await say(page, 'links panel');
    await expectToShow(page.getByRole('log'), 'links panel Failed', 'scope read');
    await press(page, 'Use another key');
    await press(page, 'Cancel');
    await press(page, 'Use another key');
    await enterKey(page, ADMIN);
    await expectToShow(turnPanel(page, 1), 'Showed a list');
  });
});
