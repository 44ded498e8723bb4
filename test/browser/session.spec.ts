import { readFileSync } from 'node:fs';
import { WhichoneClient } from '@whichone/client';
import { fileWith, whichone } from '../cli/whichone.js';
import { startModelServer } from '../support/model-server.js';
import { eventually, startService } from '../support/service.js';
import { expectAccessible } from './accessibility.js';
import { describeInBrowser, download, expectToShow, goTo, press, turnPanel } from './browser.js';
import { doubtfulPicks, interruptedChoice, optionsOf } from './traffic.js';

describeInBrowser('one session, and verdicts on its turns', (open) => {
  let model, service, client;
  const openSession = (id) => open(`${service.url}/sessions/${id}`);
  const rowOf = async (sessionId, turn) => (await client.turnsPage({ sessionId, turn })).turns[0];

  beforeAll(async () => {
    model = await startModelServer();
    service = await startService({
      args: ['--config', fileWith('catalog: [{ id: home, label: Home }]')],
      env: { ...model.env, WHICHONE_LLM_TIMEOUT_MS: '30000' },
    });
    client = new WhichoneClient({ url: service.url });
  });
  afterAll(() => model.close());

  it('replays under a policy that it took on only at the end, and shows what differs', async () => {
    const session = await interruptedChoice(client, 'changed');
    await session.configure({ policy: { pausedOrdinals: 'grace', softActiveTurns: 0 } });
    await session.setScreen({ widgets: [{ id: 'bar', label: 'Bar', options: optionsOf('Tea', 'Beer') }] });
    await session.showOptions({ listId: 'menu', options: optionsOf('Tea', 'Coffee') });
    for (const text of ['the second one', 'the first one']) await session.say(text);

    const page = await openSession('changed');
    await press(page, 'Replay');
    const dialog = page.getByRole('dialog');
    const sides = dialog.getByRole('cell');
    await expectToShow(dialog, 'No difference in 6 turns');
    await dialog.getByLabel('After a pick, the list lasts').selectOption('For ever');
    await expectToShow(sides.nth(0), 'Selected “Tea”', 'listId bar', 'source widget');
    await expectToShow(sides.nth(1), 'Selected “Tea”', 'listId menu', 'source soft_active');
    await dialog.getByLabel('A position picks from a paused list').selectOption('Only straight away');
    await expectToShow(dialog, '2 of 6 turns would end differently');
    await expectToShow(sides.nth(1), 'Passed to the host');
    await expectAccessible(page);
    await press(dialog, 'Turn 3');
    await expectToShow(turnPanel(page, 3), 'Selected “Coffee”');
  });

  it("follows the model's calls live, through a failed refresh, up to an erasure", async () => {
    const session = client.session('live');
    await session.showOptions({ options: optionsOf('Oslo', 'Cairo') });
    const page = await openSession('live');
    await press(page, 'Follow live');
    const call = page.getByRole('group', { name: 'The model' });

    const [asked, turn] = [model.nextRequest(), session.say('the sunny one')];
    await expectToShow(call, 'double', '1 Oslo 2 Cairo', 'No answer yet');
    await page.route('**/v1/sessions/live', (route) => route.abort());
    (await asked).choose('c2');
    await turn;
    await expectToShow(page.getByRole('alert'), 'No answer');
    await page.unrouteAll();
    await expectToShow(
      turnPanel(page, 1),
      'sunny not understood',
      'Picked a candidate',
      '50 tokens in, 5 out',
    );
    expect(await call.locator('[aria-current]').innerText()).toContain('Cairo');
    await expectAccessible(page);

    for (const [answer, inPanel, inExplanation] of [
      ['need_more_info', 'Could not tell', 'it could not tell'],
      ['not_a_choice', 'Found no choice', 'it found no choice'],
      ['nonsense', 'Failed', 'it failed'],
    ]) {
      model.onRequest = (request) => request.choose(answer);
      await session.showOptions({ options: optionsOf('Oslo', 'Cairo') });
      const { turn } = await session.say('the sunny one');
      await expectToShow(turnPanel(page, turn), inPanel, inExplanation);
    }
    await session.erase();
    await expectToShow(page.getByRole('main'), 'Session live was erased');
  });

  it('makes a test that fails until the product does what was meant, from a verdict that lasts', async () => {
    const session = await interruptedChoice(client, 'drinks@shop.example');
    const lastActiveAt = (await session.say('hello')).events[0].at;
    const page = await openSession('drinks@shop.example?turn=3');
    const asItWent = await download(page, 'Download as a test');
    expect(asItWent).toMatch(/drinks@shop\.example\.yaml$/);

    await press(page, 'Wrong');
    await page.getByLabel('They meant').selectOption('3. Cocoa');
    await press(page, 'Wrong');
    const asMeant = await download(page, 'Download as a test');
    const understood = fileWith(readFileSync(asMeant, 'utf8').replace('the second one', 'the third one'));
    const { stdout } = await whichone(['test', asItWent, asMeant, understood]);
    expect(stdout).toMatch(/wanted select: "Cocoa"[^]*2 passed, 1 failed/);

    await page.reload();
    await page.getByRole('button', { name: 'Wrong', pressed: true }).waitFor();
    await expectToShow(page.getByLabel('They meant').locator(':checked'), '3. Cocoa');
    expect(await page.getByRole('log').innerText()).not.toContain('marked');
    await press(page, 'Unmark');
    await eventually(async () => (await rowOf(session.id, 3)).verdict === null);
    expect((await client.sessionsPage({ idPrefix: 'drinks@' })).sessions).toMatchObject([{ lastActiveAt }]);
  });

  it('offers just what else could be meant at that turn, each by its list', async () => {
    const session = client.session('choices');
    await session.configure({ policy: { earlierLists: true } });
    await session.showOptions({ options: optionsOf('Forgotten') });
    await session.reset();
    await session.showOptions({ listId: 'old', options: optionsOf('Soup') });
    await session.say('soup');
    await session.showOptions({ listId: 'menu', options: optionsOf('Tea', 'Coffee') });
    const screen = { widgets: [{ id: 'bar', label: 'Bar', options: optionsOf('Beer', 'Tea') }] };
    await session.say({ text: 'the second one', screen });
    await session.showOptions({ options: optionsOf('Cake') });

    const page = await openSession('choices?turn=1');
    await turnPanel(page, 1).waitFor();
    await page.keyboard.press('ArrowRight');
    await press(turnPanel(page, 2), 'Wrong');
    const menu = page.getByLabel('They meant');
    await menu.locator('optgroup[label=Catalog]').waitFor({ state: 'attached' });
    const groups = await menu
      .locator('optgroup')
      .evaluateAll((all) =>
        all.map((group) => [group.label, ...[...group.querySelectorAll(':enabled')].map(({ text }) => text)]),
      );
    expect(groups).toEqual([
      ['Chat list, active', '1. Tea'],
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

  it('reviews by keyboard, turns verdicts into precision and tests, and forgets an erased user', async () => {
    const reviewed = new WhichoneClient({ url: service.url, tenant: 'cafe' });
    await doubtfulPicks(reviewed);
    const page = await open(`${service.url}/review?tenant=cafe`);
    const main = page.getByRole('main');
    async function judge(place, texts, key) {
      await expectToShow(main, `${place} of 5`, ...texts);
      await page.getByRole('button', { name: 'Right', exact: true, disabled: false }).waitFor();
      await page.keyboard.press(key);
    }
    await judge(1, ['The user then corrected it', '1 They meant Tea 3 They meant Cocoa'], '3');
    await judge(2, ['The user then said that it was wrong'], 'w');
    await page.getByLabel('They meant').waitFor();
    await expectAccessible(page);
    await page.keyboard.press('j');
    await judge(3, ['not spelt as its label is'], 'r');
    await expectToShow(main, '4 of 5', 'marked wrong', 'marked right');
    const { stdout } = await whichone(['test', await download(page, 'Wrong turns as tests')]);
    expect(stdout).toMatch(/wanted select: "Cocoa"[^]*0 passed, 2 failed/);

    await page.getByRole('link', { name: 'Precision' }).click();
    const row = page.getByRole('row', { name: /select\.position/ });
    await expectToShow(row, 'en 0% 2');
    await expectAccessible(page);
    await row.getByRole('link').first().click();
    await expectToShow(main, 'marked wrong', '2 turns');

    await goTo(page, 'Review');
    await page.getByRole('link', { name: 'Unknown words' }).click();
    await expectToShow(main, 'Locale en', 'zesty 1');
    await expectAccessible(page);
    await page.getByRole('row', { name: /zesty/ }).getByRole('link').click();
    await expectToShow(main, 'coffee, zesty', '1 turn');

    await reviewed.eraseUser('walker');
    await eventually(async () => (await reviewed.unknownWords()).words.length === 0);
    await goTo(page, 'Review');
    await expectToShow(main, '1 of 1', 'This is the last turn in the queue');
    expect(await main.innerText()).not.toContain('zesty');
    await page.getByRole('link', { name: 'Unknown words' }).click();
    await expectToShow(main, 'No word has held a message back');
  });

  it('loads only a window of a long session, and reaches any turn of it', async () => {
    const session = client.session('long');
    const hello = () => session.say('how are you today?');
    for (let round = 0; round < 15; round++) await Promise.all(Array.from({ length: 20 }, hello));
    const page = await openSession('long');
    await turnPanel(page, 300).waitFor();
    expect(await page.getByRole('log').getByRole('listitem').count()).toBeLessThan(150);

    await page.getByLabel('Go to turn').fill('150');
    await page.keyboard.press('Enter');
    await turnPanel(page, 150).waitFor();
    await page.getByRole('log').focus();
    for (const [key, turn] of Object.entries({ ArrowDown: 151, Home: 1, End: 300, ArrowUp: 299 })) {
      await page.keyboard.press(key);
      await turnPanel(page, turn).waitFor();
    }
  });

  it('keeps any id, label, message and tag as text, which breaks no table', async () => {
    const markup = '<img src=x onerror=alert(1)><b>$&</b>';
    const id = `spaces/A%2FB?c#d ${'é'.repeat(490)}`;
    const session = new WhichoneClient({ url: service.url, tenant: 'odd' }).session(id);
    await session.configure({ userId: markup, tags: { note: markup } });
    await session.showOptions({ prompt: markup, options: optionsOf(markup, 'Plain') });
    await session.say(markup);
    await eventually(() => rowOf(id, 1));

    const page = await open(`${service.url}/sessions?tenant=odd`);
    const link = page.getByRole('link', { name: id });
    expect(await link.boundingBox()).toMatchObject({ height: expect.closeTo(20, -1) });
    expect((await page.getByRole('table').boundingBox()).width).toBeLessThan(page.viewportSize().width);
    for (const visit of [
      () => undefined,
      () =>
        link
          .click()
          .then(() => page.reload())
          .then(() => expectToShow(turnPanel(page, 1), `Selected “${markup}”`)),
      () => goTo(page, 'Turns'),
      () => goTo(page, 'Dashboard').then(() => page.getByLabel('Compare by').selectOption('tag:note')),
    ]) {
      await visit();
      await page.getByRole('main').getByText(markup).filter({ visible: true }).first().waitFor();
      expect(await page.locator('main img, main b').count()).toBe(0);
    }
  });
});
