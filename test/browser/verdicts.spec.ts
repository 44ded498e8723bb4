import { readFileSync } from 'node:fs';
import { WhichoneClient } from '@whichone/client';
import { fileWith, whichone } from '../cli/whichone.js';
import { eventually, startService } from '../support/service.js';
import { describeInBrowser, download, press, turnPanel } from './browser.js';
import { interruptedChoice, optionsOf } from './traffic.js';

describeInBrowser('a verdict', (open) => {
  let service, client;
  beforeAll(async () => {
    const config = fileWith('catalog: [{ id: home, label: Home }]');
    service = await startService({ args: ['--config', config] });
    client = new WhichoneClient({ url: service.url });
  });

  const rowOf = async (sessionId, turn) => (await client.turnsPage({ sessionId, turn })).turns[0];

  it('makes a test that fails until the product does what was meant', async () => {
    await interruptedChoice(client, 'drinks@shop.example');
    const page = await open(`${service.url}/sessions/drinks@shop.example?turn=3`);
    const asItWent = await download(page, 'Download as a test');
    expect(asItWent).toMatch(/drinks@shop\.example\.yaml$/);
    expect(await whichone(['test', asItWent])).toMatchObject({ code: 0 });

    await press(page, 'Wrong');
    await page.getByLabel('They meant').selectOption('3. Cocoa');
    const asMeant = await download(page, 'Download as a test');
    expect(await whichone(['test', asMeant])).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('wanted select: "Cocoa"'),
    });
    const understood = readFileSync(asMeant, 'utf8').replace('the second one', 'the third one');
    expect(await whichone(['test', fileWith(understood)])).toMatchObject({ code: 0 });
  });

  it('offers just what could be meant at that turn, each by its list', async () => {
    const session = client.session('choices');
    await session.showOptions({ listId: 'old', options: optionsOf('Soup') });
    await session.say('soup');
    await session.showOptions({ listId: 'menu', options: optionsOf('Tea', 'Coffee') });
    const screen = { widgets: [{ id: 'bar', label: 'Bar', options: optionsOf('Beer', 'Tea') }] };
    await session.say({ text: 'the second one', screen });
    await session.showOptions({ options: optionsOf('Cake') });

    const page = await open(`${service.url}/sessions/choices?turn=1`);
    await turnPanel(page, 1).waitFor();
    await page.keyboard.press('ArrowRight');
    await press(turnPanel(page, 2), 'Wrong');
    const menu = page.getByLabel('They meant');
    await menu.locator('optgroup[label=Catalog]').waitFor({ state: 'attached' });
    const groups = await menu
      .locator('optgroup')
      .evaluateAll((all) =>
        all.map((group) => [group.label, ...[...group.children].map(({ text }) => text)]),
      );
    expect(groups).toEqual([
      ['Chat list, active', '1. Tea', '2. Coffee'],
      ['Widget Bar', '1. Beer', '2. Tea'],
      ['Earlier list 1', '1. Soup'],
      ['No option', 'To stop', 'None of these: it was for the host'],
      ['Catalog', 'Home'],
    ]);

    for (const [label, meant] of [
      ['2. Tea', { expectedKind: 'select', expectedListId: 'bar', expectedOptionId: 'tea' }],
      ['To stop', { expectedKind: 'stop', expectedOptionId: null }],
      ['Home', { expectedKind: 'execute', expectedOptionId: 'home' }],
    ]) {
      await menu.selectOption(label);
      await eventually(async () => (await rowOf('choices', 2)).expectedKind === meant.expectedKind);
      expect(await rowOf('choices', 2)).toMatchObject(meant);
    }
  });

  it('survives a second Wrong and a reload, can be taken back, and is no activity', async () => {
    const session = await interruptedChoice(client, 'judged');
    const lastActiveAt = (await session.say('hello')).events[0].at;
    const page = await open(`${service.url}/sessions/judged?turn=3`);
    await press(page, 'Wrong');
    await page.getByLabel('They meant').selectOption('3. Cocoa');
    await press(page, 'Wrong');
    await download(page, 'Download as a test');
    await page.reload();
    await page.getByRole('button', { name: 'Wrong', pressed: true }).waitFor();
    expect(await page.getByLabel('They meant').locator(':checked').innerText()).toBe('3. Cocoa');
    expect(await page.getByRole('log').innerText()).not.toContain('marked');

    await press(page, 'Unmark');
    await eventually(async () => (await rowOf('judged', 3)).verdict === null);
    expect((await client.sessionsPage({ idPrefix: 'judged' })).sessions).toMatchObject([{ lastActiveAt }]);
  });
});
