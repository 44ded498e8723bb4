import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { WhichoneClient } from '@whichone/client';
import { startModelServer } from '../support/model-server.js';
import { BIN, cleanEnv, eventually, startService, tempFolder } from '../support/service.js';
import { describeInBrowser, expectToShow, press, turnPanel } from './browser.js';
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

  it('downloads a test that passes in `whichone test`', async () => {
    const page = await openSession('drinks@shop.example');
    const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download as a test')]);
    const file = join(tempFolder(), download.suggestedFilename());
    await download.saveAs(file);
    const output = execFileSync(process.execPath, [BIN, 'test', file], { env: cleanEnv, encoding: 'utf8' });
    expect(file).toMatch(/drinks@shop\.example\.yaml$/);
    expect(output).toMatch(/\b1 passed/);
  });

  it('downloads its turns as CSV that a spreadsheet reads as UTF-8', async () => {
    await client.session('accents').say('un café, s’il vous plaît');
    const page = await open(`${service.url}/turns?sessionId=accents`);
    await expectToShow(page.getByRole('main'), 'un café');
    const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download as CSV')]);
    expect(readFileSync(await download.path(), 'utf8')).toMatch(
      /^\ufeffsessionId,.*\r\naccents,.*"un café, s’il vous plaît"/,
    );
  });

  it("shows the model's candidates and its answer", async () => {
    await description(client, 'cities');
    const call = (await openSession('cities')).getByRole('group', { name: 'The model' });
    await expectToShow(call, 'double', '1 Oslo 2 Cairo', 'Picked a candidate', '50 tokens in, 5 out');
    expect(await call.locator('[aria-current]').innerText()).toContain('Cairo');
  });

  it('records a verdict, and remembers it', async () => {
    await interruptedChoice(client, 'judged');
    const page = await openSession('judged?turn=3');
    await press(page, 'Wrong');
    await page.getByLabel('The option that was meant').selectOption('Cocoa');
    const marked = await eventually(async () => {
      const { turns } = await client.turnsPage({ sessionId: 'judged', verdict: 'wrong' });
      return turns.find(({ expectedOptionId }) => expectedOptionId);
    });
    expect(marked).toMatchObject({ turn: 3, expectedOptionId: 'cocoa' });
    await page.reload();
    await page.getByRole('button', { name: 'Wrong', pressed: true }).waitFor();
  });

  it('follows a live session, up to its erasure', async () => {
    const session = await interruptedChoice(client, 'live');
    const page = await openSession('live?turn=1');
    await press(page, 'Follow live');
    await session.say('back to the options, cocoa');
    await expectToShow(turnPanel(page, 5), 'Selected “Cocoa”');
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

  it('says so when there is no such session', async () => {
    await expectToShow((await openSession('nobody')).getByRole('main'), 'There is no session nobody');
  });
});
