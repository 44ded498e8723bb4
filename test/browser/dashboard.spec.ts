import { readFileSync } from 'node:fs';
import { WhichoneClient } from '@whichone/client';
import { startModelServer } from '../support/model-server.js';
import { eventually, startService } from '../support/service.js';
import { expectAccessible } from './accessibility.js';
import { describeInBrowser, download, expectToShow, goTo, press, turnPanel } from './browser.js';
import { description, interruptedChoice, optionsOf, twoWidgets } from './traffic.js';

let model, service, client;

async function startWithTraffic() {
  model = await startModelServer();
  service = await startService({ env: { ...model.env, WHICHONE_LLM_TIMEOUT_MS: '30000' } });
  client = new WhichoneClient({ url: service.url });
  for (const id of ['a', 'b']) await interruptedChoice(client, `drinks-${id}`);
  await twoWidgets(client, 'widgets', { tenant: 'south', traffic: 'synthetic' });
  for (const [index, choice] of ['c1', 'c2', 'c2', 'need_more_info', 'need_more_info', 'c9'].entries()) {
    model.onRequest = (request) => request.choose(choice);
    await description(client, `cities-${index}`);
  }
  await model.close();

  // Two lists that end alike in one session, and one that no turn touched.
  const stops = client.session('stops');
  for (let count = 0; count < 2; count++) {
    await stops.showOptions({ options: optionsOf('Red', 'Green') });
    await stops.say('cancel this');
  }
  await stops.showOptions({ options: optionsOf('Red', 'Green') });
  for (let shop = 0; shop < 10; shop++) {
    const session = client.session(`shop-${shop}`);
    await session.say('hello');
    await session.configure({
      userId: `shopper-${shop}`,
      tags: { shop: `no. ${shop}` },
      locale: shop < 3 ? 'es' : 'en',
    });
    await session.say('un café, s’il vous plaît');
  }
  await eventually(async () => (await client.analytics()).turns === 38);
}

const card = (page, name) => page.getByRole('region', { name, exact: true });

/** What a figure says, worked out from the rows that it leads to. */
function figureOf(label, rows) {
  const sum = (field) => rows.reduce((total, row) => total + row[field], 0);
  if (/Input tokens/.test(label)) return sum('inputTokens');
  if (/Output tokens/.test(label)) return sum('outputTokens');
  const quantile = /Median/.test(label) ? 0.5 : /95th/.test(label) ? 0.95 : undefined;
  if (!quantile) return rows.length;
  const ms =
    rows.map(({ modelMs }) => modelMs).sort((a, b) => a - b)[Math.ceil(quantile * rows.length) - 1] ?? 0;
  const step = 10 ** Math.max(0, String(ms).length - 2);
  return Math.ceil(ms / step) * step;
}

/** Every figure on the page, as its label, its link and its value. */
const figuresOn = (page) =>
  page.locator('main data').evaluateAll((all) =>
    all.map((data) => {
      const cell = data.closest('td');
      const column = cell?.closest('table').rows[0].cells[cell.cellIndex];
      const link = data.closest('a');
      return [(column ?? link).innerText, link.getAttribute('href'), Number(data.value)];
    }),
  );

describeInBrowser('the pages across sessions', (open) => {
  beforeAll(startWithTraffic);

  it('lead from every figure to just the rows behind it, for each locale and each value of a tag', async () => {
    const page = await open(`${service.url}/dashboard`);
    await expectToShow(page.getByRole('list', { name: 'Headline figures' }), 'Turns 38');
    await expectToShow(page.getByRole('banner'), 'Synthetic traffic');
    const checked = new Set();
    for (const [name, grouping, groups] of [
      ['shop', 'tag:shop', Array.from({ length: 10 }, (_, shop) => `no. ${shop}`)],
      ['locale', 'locale', ['en', 'es']],
    ]) {
      await page.getByLabel('Compare by').selectOption(grouping);
      await expectToShow(card(page, `By ${name}`), ...groups);
      for (const [label, href, value] of await figuresOn(page)) {
        if (checked.has(label + href)) continue;
        checked.add(label + href);
        const { turns, lists } = await service.ok('GET', `/v1${href}&limit=1000`);
        expect([label, href, figureOf(label, turns ?? lists)]).toEqual([label, href, value]);
      }
    }
    expect(checked.size).toBeGreaterThan(200);
    await expectAccessible(page);
  });

  it("lead from a chart's bars to their rows, and from a row to its turn", async () => {
    const page = await open(`${service.url}/dashboard`);
    const { model } = await client.analytics();
    /** Traffic that straddles midnight has two bars. */
    async function rowsBehind(chart, tone) {
      const bars = card(page, chart).locator(`.recharts-bar-rectangle path[fill*="${tone}"]`);
      await bars.first().waitFor();
      let rows = 0;
      for (const bar of await bars.all()) {
        await bar.click();
        await page.getByRole('group', { name: /^Matching/ }).waitFor();
        rows += await page.locator('main tbody tr').count();
        await page.goBack();
      }
      return rows;
    }
    expect(await rowsBehind('How lists ended', 'red')).toBe(2);
    expect(await rowsBehind('The model’s latency, in ms', 'amber')).toBe(model.timedCalls);

    await card(page, 'How lists ended')
      .getByRole('link', { name: /^Stopped/ })
      .click();
    await expectToShow(page.getByRole('main'), '2 lists');
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Red, Green' }).first().click();
    await expectToShow(turnPanel(page, 2), 'Closed the list');
  });

  it('search by filters that survive a reload, and download CSV by one that is only typed', async () => {
    const page = await open(`${service.url}/turns?tag=nonsense`);
    const main = page.getByRole('main');
    await expectToShow(page.getByRole('alert'), 'tag', 'Change that');
    await press(page, 'Clear');
    await expectToShow(main, '38 turns');
    await page.getByLabel('User').fill('shopper-4');
    // The first of its turns came before the user was named. A spreadsheet needs the BOM.
    expect(readFileSync(await download(page, 'Download as CSV'), 'utf8')).toMatch(
      /^\ufeffsessionId,.*\r\nshop-4,.*"un café, s’il vous plaît".*\r\nshop-4,.*hello.*\r\n$/,
    );
    await expectToShow(main, '2 turns');
    await expectAccessible(page);

    await goTo(page, 'Sessions');
    await page.getByLabel('Locale').selectOption('es');
    await page.getByLabel('From').fill('2020-01-01T00:00');
    await page.keyboard.press('Enter');
    await page.waitForURL(/locale=es&from=20/);
    await page.reload();
    await expectToShow(main, 'shopper-2 es', '3 sessions');
    await expectAccessible(page);
  });

  it('move the last hour on with the clock', async () => {
    const page = await open(`${service.url}/sessions/nobody`);
    await expectToShow(page.getByRole('main'), 'There is no session nobody');
    await page.clock.install();
    await goTo(page, 'Dashboard');
    await page.getByLabel('Period').selectOption('Last hour');
    await page.locator('[aria-busy=false] .headlines').waitFor();
    await page.clock.fastForward('02:00:00');
    await expectToShow(page.getByRole('main'), 'Nothing happened in this period');
  });

  it('answer an unknown address with a page, explain their terms, and remember a theme', async () => {
    const page = await open(`${service.url}/sesions`);
    await expectToShow(page.getByRole('main'), 'There is no such page');
    await expectAccessible(page);
    await press(page, 'Terms');
    await expectToShow(page.getByRole('dialog'), 'Soft-active The list was just chosen from');
    await expectAccessible(page);
    await press(page, 'Close');

    const background = () => page.locator('body').evaluate((body) => getComputedStyle(body).backgroundColor);
    const ofTheSystem = await background();
    await press(page, 'Switch between light and dark');
    await page.reload();
    await page.getByRole('main').waitFor();
    expect(await background()).not.toBe(ofTheSystem);
  });
});
