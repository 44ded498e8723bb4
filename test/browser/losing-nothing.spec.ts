import { startService } from '../support/service.js';
import { describeInBrowser, expectToShow, press, say, turnPanel } from './browser.js';

describeInBrowser('the playground loses nothing', (open) => {
  let service;
  beforeAll(async () => (service = await startService()));

  async function stateOf(page) {
    const path = await page.getByRole('link', { name: 'Open as a session' }).getAttribute('href');
    return service.ok('GET', `/v1${path}`);
  }

  it('marks a message as pending, then as failed with the cause, and sends it on a retry', async () => {
    const page = await open(service.url);
    let cut;
    const isCut = new Promise((resolve) => (cut = resolve));
    await page.route('**/v1/sessions/**', (route) => isCut.then(() => route.abort()));
    await say(page, 'links panel');
    await expectToShow(page.getByRole('log'), 'links panel Sending…');
    cut();
    await expectToShow(page.getByRole('log'), 'links panel Failed', `No answer from ${service.url}`);
    await page.unrouteAll();
    await press(page, 'Try again');
    await expectToShow(turnPanel(page, 1), 'Showed a list');
    expect(await page.getByRole('alert').count()).toBe(0);
  });

  it.each(['utterances', 'replies'])(
    'acts once when the answer to /%s is lost, even across a reload',
    async (route) => {
      const page = await open(service.url);
      await page.route(`**/${route}`, (call) => call.fetch().then(() => call.abort()));
      await say(page, 'what time is it in Lisbon?');
      await page.getByRole('alert').waitFor();
      await page.unrouteAll();
      await page.reload();
      await say(page, 'links panel');
      await expectToShow(turnPanel(page, 2), 'Showed a list');
      expect(await page.getByText('My own agent would answer that.').count()).toBe(1);
    },
  );

  it('acts once on a double click', async () => {
    const page = await open(service.url);
    await page.getByRole('button', { name: 'Say “links panel”' }).dblclick();
    await page.getByRole('button', { name: 'Links Panel D', exact: true }).dblclick({ delay: 100 });
    await page.getByRole('button', { name: 'Open Tasks' }).dblclick({ delay: 100 });
    await say(page, 'what time is it in Lisbon?');
    await expectToShow(page.getByRole('log'), 'My own agent would answer that.');
    expect(await stateOf(page)).toMatchObject({ turn: 3, openWidgets: [{ id: 'tasks' }] });
  });

  it('keeps a draft and a tour across Back and a reload, and ends the backup all the same', async () => {
    const page = await open(service.url);
    await page.clock.install();
    await press(page, 'Slow action');
    await press(page, 'Say “create a backup”');
    await expectToShow(page.getByRole('main'), 'Backup: running', 'Say “stop”');
    const message = page.getByRole('textbox', { name: 'Message' });
    await message.fill('half a thought');

    await page.getByRole('link', { name: 'Sessions' }).click();
    await page.getByRole('heading', { name: 'Sessions' }).waitFor();
    await page.goBack();
    await page.reload();
    await expectToShow(page.getByRole('main'), 'Backup: running', 'Say “stop”');
    expect(await message.inputValue()).toBe('half a thought');
    await page.clock.fastForward(60_000);
    await expectToShow(page.getByRole('log'), ': done');
  });
});
