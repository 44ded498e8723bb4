import { eventually, startService } from '../support/service.js';
import { describeInBrowser, expectToShow, PHONE, press, say, turnPanel } from './browser.js';

describeInBrowser('the playground', (open) => {
  let service;
  beforeAll(async () => (service = await startService()));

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

  it('opens, focuses and closes widgets, and takes clicks on pills', async () => {
    const page = await open(service.url);
    await press(page, 'Open Recent');
    await press(page, 'Open Tasks');
    await say(page, 'first option');
    await expectToShow(turnPanel(page, 1), 'Asked which list', 'Recent widget', 'Tasks widget');
    await press(page.getByRole('group', { name: 'Options on offer' }), 'Tasks');
    await expectToShow(turnPanel(page, 2), 'Clicked Tasks', 'Selected “Renew Passport”', 'This answers it');
    await expectToShow(page.getByRole('log'), 'You picked: Renew Passport');
    expect(await page.locator(':focus').getAttribute('aria-label')).toBe('Message');

    await press(page, 'Focus Recent');
    await say(page, 'the last one');
    await expectToShow(turnPanel(page, 3), 'Selected “Reading List”', 'Recent focused widget won');
    await press(page, 'Close Recent');
    await say(page, 'the last one');
    await expectToShow(turnPanel(page, 4), 'Selected “Send Invoice”');
  });

  it('opens the widget that it says it opens, also while a list is paused', async () => {
    const page = await open(service.url);
    for (const text of ['links panel', 'open recent']) await say(page, text);
    await expectToShow(page.getByRole('main'), 'List paused', 'Opening Recent…', 'Trip Notes');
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
    await turnPanel(page, 1).waitFor();
    await page.getByRole('link', { name: 'Open as a session' }).click();
    await press(page, 'Erase');
    await press(page, 'Erase for good');
    await expectToShow(page.getByRole('main'), 'was erased');
    await page.getByRole('link', { name: 'Playground' }).click();
    await expectToShow(page.getByRole('main'), 'Nothing said yet');
    await page.getByRole('link', { name: 'Open as a session' }).waitFor({ state: 'detached' });
    await say(page, 'report');
    await expectToShow(turnPanel(page, 1), 'Showed a list');
  });

  it('says so when it shows only the end of a long conversation', async () => {
    const page = await open(service.url);
    await say(page, 'links panel');
    const path = await page.getByRole('link', { name: 'Open as a session' }).getAttribute('href');
    await turnPanel(page, 1).waitFor();
    const hello = () => service.ok('POST', `/v1${path}/utterances`, { text: 'how are you today?' });
    await Promise.all(
      Array.from({ length: 16 }, async () => {
        for (let count = 0; count < 10; count++) await hello();
      }),
    );
    await page.reload();
    await expectToShow(page.getByRole('log'), 'Earlier turns are not shown here');
    await page.getByRole('link', { name: 'See all of them' }).click();
    await expectToShow(turnPanel(page, 1), 'Showed a list');
  });

  it('fits a phone, with the composer, a failure and the explanation each in view', async () => {
    const page = await open(service.url, PHONE);
    async function expectInView(part) {
      await eventually(async () => {
        const { y, height } = await part.boundingBox();
        return y >= 0 && y + height <= PHONE.viewport.height;
      });
    }
    await say(page, 'report');
    await page.getByRole('group', { name: 'Options on offer' }).waitFor();
    await expectInView(page.getByRole('textbox', { name: 'Message' }));
    const small = await page
      .locator('button, select, input, nav a')
      .evaluateAll((all) =>
        all
          .filter((target) => target.checkVisibility() && target.getBoundingClientRect().height < 44)
          .map((target) => target.outerHTML),
      );
    expect(small).toEqual([]);

    await page.getByRole('button', { name: /^Turn 1/ }).click();
    await expectInView(turnPanel(page, 1).getByText('Showed a list'));

    await page.route('**/v1/**', (route) => route.abort());
    await press(page, 'Setup');
    await press(page, 'Open Recent');
    await expectInView(page.getByRole('button', { name: 'Discard' }));
  });

  it('explains its terms', async () => {
    const page = await open(service.url);
    await press(page, 'Terms');
    await expectToShow(page.getByRole('dialog'), 'Soft-active The list was just chosen from');
  });
});
