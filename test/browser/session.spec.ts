import { readFileSync } from 'node:fs';
import { WhichoneClient } from '@whichone/client';
import { startModelServer } from '../support/model-server.js';
import { eventually, startService } from '../support/service.js';
import { describeInBrowser, expectToShow, download, press, turnPanel } from './browser.js';
import { description, interruptedChoice, optionsOf } from './traffic.js';

describeInBrowser('one session', (open) => {
  let model, service, client;
  const openSession = (id) => open(`${service.url}/sessions/${id}`);

  beforeAll(async () => {
    model = await startModelServer();
    model.onRequest = (request) => request.choose('c2');
    service = await startService({ env: { ...model.env, WHICHONE_LLM_TIMEOUT_MS: '30000' } });
    client = new WhichoneClient({ url: service.url });
    await interruptedChoice(client, 'drinks@shop.example');
  });
  afterAll(() => model.close());

  it('replays under another policy, with the differing turns side by side', async () => {
    const page = await openSession('drinks@shop.example');
    await press(page, 'Replay');
    const dialog = page.getByRole('dialog');
    await expectToShow(dialog, 'No difference in 4 turns');
    await dialog.getByLabel('A position picks from a paused list').selectOption('Only straight away');
    await expectToShow(dialog, '1 of 4 turns would end differently');
    const [recorded, replayed] = await dialog.getByRole('cell').allInnerTexts();
    expect(recorded).toContain('Selected “Coffee”');
    expect(replayed).toContain('Passed to the host');
    await press(dialog, 'Turn 3');
    await expectToShow(turnPanel(page, 3), 'Selected “Coffee”');
  });

  it('replays the whole session under a policy that it took on only at the end', async () => {
    await (await interruptedChoice(client, 'changed')).configure({ policy: { pausedOrdinals: 'grace' } });
    const page = await openSession('changed');
    await press(page, 'Replay');
    const field = page.getByLabel('A position picks from a paused list');
    expect(await field.locator(':checked').innerText()).toBe('As it was at each turn');
    await field.selectOption('Only straight away');
    await expectToShow(page.getByRole('dialog'), '1 of 4 turns would end differently');
  });

  it('shows what differs between two outcomes with one headline', async () => {
    const session = client.session('subtle');
    await session.configure({ policy: { softActiveTurns: 0 } });
    await session.setScreen({ widgets: [{ id: 'bar', label: 'Bar', options: optionsOf('Tea', 'Beer') }] });
    await session.showOptions({ listId: 'menu', options: optionsOf('Tea', 'Coffee') });
    for (const text of ['the second one', 'the first one']) await session.say(text);
    const page = await openSession('subtle');
    await press(page, 'Replay');
    await page.getByLabel('After a pick, the list lasts').selectOption('For ever');
    const sides = page.getByRole('dialog').getByRole('cell');
    await expectToShow(sides.nth(0), 'Selected “Tea”', 'listId bar', 'source widget');
    await expectToShow(sides.nth(1), 'Selected “Tea”', 'listId menu', 'source soft_active');
  });

  it('downloads CSV that a spreadsheet reads as UTF-8, by a filter that is only typed', async () => {
    await client.session('accents').say('un café, s’il vous plaît');
    await eventually(async () => (await client.turnsPage({ sessionId: 'accents' })).turns.length);
    const page = await open(`${service.url}/turns`);
    await page.getByLabel('Session id').fill('accents');
    expect(readFileSync(await download(page, 'Download as CSV'), 'utf8')).toMatch(
      /^\ufeffsessionId,.*\r\naccents,.*"un café, s’il vous plaît".*\r\n$/,
    );
  });

  it("shows the model's candidates and its answer", async () => {
    await description(client, 'cities');
    const call = (await openSession('cities')).getByRole('group', { name: 'The model' });
    await expectToShow(call, 'double', '1 Oslo 2 Cairo', 'Picked a candidate', '50 tokens in, 5 out');
    expect(await call.locator('[aria-current]').innerText()).toContain('Cairo');
  });

  it.each([
    ['need_more_info', 'Could not tell', 'it could not tell'],
    ['not_a_choice', 'Found no choice', 'it found no choice'],
    ['nonsense', 'Failed', 'it failed'],
  ])('shows that the model answered %s', async (answer, inPanel, inExplanation) => {
    model.onRequest = (request) => request.choose(answer);
    await description(client, answer);
    const page = await openSession(answer);
    await expectToShow(page.getByRole('group', { name: 'The model' }), inPanel);
    await expectToShow(turnPanel(page, 1), inExplanation);
  });

  it('follows a live session through a failed refresh, up to its erasure', async () => {
    const session = await interruptedChoice(client, 'live');
    const page = await openSession('live?turn=1');
    await press(page, 'Follow live');
    await page.route('**/v1/sessions/live', (route) => route.abort());
    await session.say('cocoa');
    await expectToShow(page.getByRole('alert'), 'No answer');
    await page.unrouteAll();
    await expectToShow(turnPanel(page, 5), 'Selected “Cocoa”');
    await session.say('tea');
    await expectToShow(turnPanel(page, 6), 'Selected “Tea”');
    await session.erase();
    await expectToShow(page.getByRole('main'), 'Session live was erased');
  });

  it('erases only after a confirmation', async () => {
    await interruptedChoice(client, 'doomed');
    const page = await openSession('doomed');
    await press(page, 'Erase');
    await press(page, 'Keep it');
    expect((await service.call('GET', '/v1/sessions/doomed')).status).toBe(200);
    await press(page, 'Erase');
    await press(page, 'Erase for good');
    await expectToShow(page.getByRole('main'), 'Session doomed was erased');
    expect((await service.call('GET', '/v1/sessions/doomed')).status).toBe(410);
  });

  it('loads only a window of a long session, and reaches any turn of it', async () => {
    const session = client.session('long');
    await Promise.all(
      Array.from({ length: 20 }, async () => {
        for (let count = 0; count < 25; count++) await session.say('how are you today?');
      }),
    );
    const page = await openSession('long');
    await turnPanel(page, 500).waitFor();
    expect(await page.getByRole('log').getByRole('listitem').count()).toBeLessThan(150);

    await page.getByLabel('Go to turn').fill('250');
    await page.keyboard.press('Enter');
    await turnPanel(page, 250).waitFor();
    await page.getByRole('log').focus();
    for (const [key, turn] of [
      ['ArrowDown', 251],
      ['Home', 1],
      ['End', 500],
      ['ArrowUp', 499],
    ]) {
      await page.keyboard.press(key);
      await turnPanel(page, turn).waitFor();
    }
  });

  it('keeps markup in labels, messages and tags as text on every page', async () => {
    const markup = '<img src=x onerror=alert(1)><b>$&</b>';
    const session = client.session('markup');
    await session.configure({ userId: markup, tags: { note: markup } });
    await session.showOptions({ prompt: markup, options: optionsOf(markup, 'Plain') });
    await session.say(markup);

    const page = await openSession('markup');
    await expectToShow(turnPanel(page, 1), `Selected “${markup}”`);
    for (const path of ['/sessions/markup', '/sessions', '/turns', '/dashboard?compare=note']) {
      await page.goto(service.url + path);
      await page.getByRole('main').getByText(markup).filter({ visible: true }).first().waitFor();
      expect(await page.locator('main img, main b').count()).toBe(0);
    }
  });

  it('opens a session whatever its id, which breaks no table', async () => {
    const id = `spaces/A%2FB?c#d ${'é'.repeat(490)}`;
    await client.session(id).say('hello there');
    await eventually(async () => (await client.sessionsPage({ idPrefix: 'spaces/' })).sessions.length);
    const page = await open(`${service.url}/sessions?idPrefix=spaces`);
    const link = page.getByRole('link', { name: id });
    expect(await link.boundingBox()).toMatchObject({ height: expect.closeTo(20, -1) });
    expect((await page.getByRole('table').boundingBox()).width).toBeLessThan(page.viewportSize().width);
    await link.click();
    await page.reload();
    await expectToShow(turnPanel(page, 1), 'Passed to the host');
  });

  it('says so when there is no such session, or no such page', async () => {
    const page = await openSession('nobody');
    await expectToShow(page.getByRole('main'), 'There is no session nobody');
    await page.goto(`${service.url}/sesions`);
    await expectToShow(page.getByRole('main'), 'There is no such page');
  });
});
