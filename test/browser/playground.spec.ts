import { eventually, startService } from '../support/service.js';
import { describeInBrowser, expectToShow, press, turnPanel } from './browser.js';

describeInBrowser('the playground', (open) => {
  let service;
  beforeAll(async () => (service = await startService()));

  async function say(page, text) {
    await page.getByRole('textbox', { name: 'Message' }).fill(text);
    await page.keyboard.press('Enter');
  }

  it('leaves no session behind after a mere visit', async () => {
    const page = await open(service.url);
    await expectToShow(page.getByRole('main'), 'Nothing said yet', 'Which one did they mean?');
    expect((await service.ok('GET', '/v1/sessions')).sessions).toEqual([]);
  });

  it('holds a conversation that can then be found, and stepped back through', async () => {
    const page = await open(service.url);
    const chat = page.getByRole('region', { name: 'Chat' });
    await say(page, 'links panel');
    await expectToShow(chat, 'List active', 'Links Panel E');
    await say(page, 'is it raining in Zanzibar?');
    await expectToShow(chat, 'List paused');
    await say(page, 'second option');
    await expectToShow(
      turnPanel(page, 3),
      'Selected “Links Panel D”',
      'from the paused list',
      'select.position',
      '3 Options of the paused list',
      'OrdinalResolved',
    );

    await page.getByRole('link', { name: 'Turns' }).click();
    await page.getByLabel('Text').fill('zanzibar');
    await press(page, 'Search');
    await expectToShow(page.getByRole('main'), '1 turn');
    expect(page.url()).toBe(`${service.url}/turns?text=zanzibar`);
    await page.getByRole('link', { name: 'is it raining in Zanzibar?' }).click();
    await expectToShow(turnPanel(page, 2), 'pass.new_topic', 'Chat list active paused');

    await page.keyboard.press('ArrowLeft');
    await expectToShow(turnPanel(page, 1), 'show.catalog', 'Chat list none active');
    await page.waitForURL(/\?turn=1$/);
    await page.reload();
    await expectToShow(turnPanel(page, 1), 'Showed a list');
  });

  it('walks through every tour by keyboard, and each goes as it says', async () => {
    const tours = [
      ['show.catalog', 'execute.catalog', 'select.position'],
      ['show.catalog', 'pass.new_topic', 'show.return_cue', 'select.label'],
      ['show.catalog', 'ask.confirm_stop', 'stop.list', 'ask.list_closed'],
      ['execute.catalog', 'execute.catalog', 'ask.which_list', 'select.position'],
      ['execute.catalog', 'stop.execution'],
    ];
    const page = await open(service.url);
    await page.getByRole('button', { name: 'Say “links panel”' }).focus();
    let turn = 0;
    for (const rules of tours) {
      for (const rule of rules) {
        await page.keyboard.press('Enter');
        await expectToShow(turnPanel(page, ++turn), rule);
      }
      await page.keyboard.press('Enter');
    }
    await expectToShow(page.getByRole('log'), 'Okay — stopping…', 'Okay — stopped.');
  });

  it('opens, focuses and closes widgets, and takes clicks on pills', async () => {
    const page = await open(service.url);
    await press(page, 'Open Recent');
    await press(page, 'Open Tasks');
    await say(page, 'first option');
    await expectToShow(turnPanel(page, 1), 'Asked which list', 'Recent widget', 'Tasks widget');
    await press(page.getByRole('group', { name: 'Options on offer' }), 'Tasks');
    await expectToShow(turnPanel(page, 2), 'Clicked Tasks', 'Selected “Renew Passport”');

    await press(page, 'Focus Recent');
    await say(page, 'the last one');
    await expectToShow(turnPanel(page, 3), 'Selected “Reading List”', 'Recent focused widget won');
    await press(page, 'Close Recent');
    await say(page, 'the last one');
    await expectToShow(turnPanel(page, 4), 'Selected “Send Invoice”');
  });

  it('applies its policy switches, and keeps the conversation across a reload', async () => {
    const page = await open(service.url);
    await page.getByLabel('A stopped list is').selectOption('Forgotten');
    await page.getByLabel('A paused list lasts').selectOption('5 messages');
    for (const text of ['links panel', 'cancel this', 'second option']) await say(page, text);
    await expectToShow(turnPanel(page, 3), 'ask.no_list');
    await page.reload();
    await expectToShow(turnPanel(page, 3), 'ask.no_list');
  });

  it('follows the system until a theme is chosen, and then remembers that', async () => {
    const page = await open(service.url, { colorScheme: 'dark' });
    const background = () => page.locator('body').evaluate((body) => getComputedStyle(body).backgroundColor);
    const dark = await background();
    await press(page, 'Switch between light and dark');
    const light = await background();
    await page.reload();
    expect(light).not.toBe(dark);
    expect(await background()).toBe(light);
  });

  it('starts afresh when its session has been erased', async () => {
    const page = await open(service.url);
    await say(page, 'links panel');
    await page.getByRole('link', { name: 'Open as a session' }).click();
    await press(page, 'Erase');
    await press(page, 'Erase for good');
    await expectToShow(page.getByRole('main'), 'was erased');
    await page.getByRole('link', { name: 'Playground' }).click();
    await expectToShow(page.getByRole('main'), 'Nothing said yet');
    await eventually(() => page.evaluate("sessionStorage.getItem('whichone.playground') === null"));
    await say(page, 'report');
    await expectToShow(turnPanel(page, 1), 'Showed a list');
  });

  it('says what to do when the service has gone', async () => {
    const doomed = await startService();
    const page = await open(doomed.url);
    await page.getByRole('heading', { name: 'Playground' }).waitFor();
    await doomed.stop();
    await say(page, 'links panel');
    await expectToShow(page.getByRole('alert'), `No answer from ${doomed.url}`, 'is still running');
  });
});
