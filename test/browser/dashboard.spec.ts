import { WhichoneClient } from '@whichone/client';
import { startModelServer } from '../support/model-server.js';
import { eventually, startService } from '../support/service.js';
import { describeInBrowser, expectToShow, press, turnPanel } from './browser.js';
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
    await session.say('hello');
  }
  await eventually(async () => (await client.analytics()).turns === 38);
}

const valuesIn = async (part) => {
  await part.waitFor();
  return part.locator('data').evaluateAll((all) => all.map((data) => Number(data.innerText)));
};
const card = (page, name) => page.getByRole('region', { name, exact: true });
const counter = (page, name) =>
  card(page, 'Grounding counters').getByRole('listitem').filter({ hasText: name });

describeInBrowser('the pages across sessions', (open) => {
  beforeAll(startWithTraffic);

  it.each([{}, { tag: 'tenant:north' }])("show the API's figures for %j", async (scope) => {
    const { turns, counters, settledBy, unresolved, listEnds } = await client.analytics(scope);
    const page = await open(`${service.url}/dashboard?${new URLSearchParams(scope)}`);
    const counts = (portions, keys) => keys.map((key) => portions[key].count);

    expect(turns).toBe('tag' in scope ? 8 : 38);
    expect(await valuesIn(page.getByRole('list', { name: 'Headline figures' }))).toEqual([
      turns,
      ...counts(settledBy, ['rules', 'model', 'question']),
      unresolved.count,
    ]);
    expect(await valuesIn(card(page, 'How lists ended'))).toEqual(
      counts(listEnds, ['picked', 'resumed', 'paused', 'stopped', 'rejected', 'abandoned']),
    );
    const { grounding_set_built: sets, ...ofTurns } = counters;
    await expectToShow(counter(page, 'grounding_set_built'), `: ${sets}`);
    expect(Object.keys(ofTurns)).toHaveLength(7);
    for (const [name, count] of Object.entries(ofTurns)) {
      expect([name, ...(await valuesIn(counter(page, name)))]).toEqual([name, count]);
    }
  });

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

  it.each(['compare=tenant', 'groupBy=locale'])(
    'lead from every figure to just the rows behind it, with %s',
    async (query) => {
      const page = await open(`${service.url}/dashboard?${query}`);
      await page.getByRole('group', { name: /^Figures by (tenant|locale)/ }).waitFor();
      const figures = await page.locator('main data').evaluateAll((all) =>
        all.map((data) => {
          const cell = data.closest('td');
          const column = cell?.closest('table').rows[0].cells[cell.cellIndex];
          const link = data.closest('a');
          return [(column ?? link).innerText, link.getAttribute('href'), Number(data.value)];
        }),
      );
      expect(figures.length).toBeGreaterThan(80);
      for (const [label, href, value] of figures) {
        const { turns, lists } = await service.ok('GET', `/v1${href}&limit=1000`);
        expect([label, href, figureOf(label, turns ?? lists)]).toEqual([label, href, value]);
      }
    },
  );

  it("lead from every chart's bars to their rows, and from a row to its turn", async () => {
    const page = await open(`${service.url}/dashboard`);
    const main = page.getByRole('main');
    const { listEnds, model } = await client.analytics();
    /** Traffic that straddles midnight has two bars. */
    async function rowsBehind(chart, tone) {
      const bars = chart.locator(`.recharts-bar-rectangle path[fill*="${tone}"]`);
      await bars.first().waitFor();
      let rows = 0;
      for (let index = 0; index < (await bars.count()); index++) {
        await bars.nth(index).click();
        await page.getByRole('group', { name: /^Matching/ }).waitFor();
        rows += await main.locator('tbody tr').count();
        await page.goBack();
        await bars.first().waitFor();
      }
      return rows;
    }
    expect(await rowsBehind(card(page, 'How lists ended'), 'red')).toBe(2);
    expect(await rowsBehind(card(page, 'How lists ended'), 'grey')).toBe(listEnds.abandoned.count);
    expect(await rowsBehind(card(page, 'The model’s latency, in ms'), 'amber')).toBe(model.timedCalls);

    await counter(page, 'multi_list_ambiguity_prompt_shown').getByRole('link').click();
    await page.getByRole('link', { name: 'first option' }).click();
    await expectToShow(turnPanel(page, 1), 'Asked which list');
  });

  it('compare every value of a tag', async () => {
    const page = await open(`${service.url}/dashboard`);
    await page.getByLabel('Compare by').selectOption('tag:shop');
    await expectToShow(card(page, 'By shop'), ...Array.from({ length: 10 }, (_, shop) => `no. ${shop}`));
  });

  it('move the last hour on with the clock', async () => {
    const page = await open(`${service.url}/sessions`);
    await page.clock.install();
    await page.goto(`${service.url}/dashboard?period=1h`);
    await page.getByRole('list', { name: 'Headline figures' }).waitFor();
    await page.clock.fastForward('02:00:00');
    await expectToShow(page.getByRole('main'), 'Nothing happened in this period');
  });

  it("find a user's turns from before they were named, and sessions by locale", async () => {
    const page = await open(`${service.url}/turns?userId=shopper-4`);
    await expectToShow(page.getByRole('main'), '2 turns');
    await page.getByRole('link', { name: 'Sessions' }).click();
    await page.getByRole('heading', { name: 'Sessions' }).waitFor();
    await page.getByLabel('Locale').selectOption('es');
    await press(page, 'Search');
    await expectToShow(page.getByRole('main'), 'shopper-2 es', '3 sessions');
  });

  it('find sessions by their filters, which survive a reload', async () => {
    const page = await open(`${service.url}/sessions`);
    await page.getByLabel('Tag').fill('tenant:north');
    await page.getByLabel('User').fill('user-of-drinks-b');
    await page.getByLabel('From').fill('2020-01-01T00:00');
    await page.keyboard.press('Enter');
    await page.waitForURL(/userId=user-of-drinks-b&tag=tenant%3Anorth&from=20/);
    await page.reload();
    await expectToShow(page.getByRole('main'), 'drinks-b', '1 session');
    await press(page, 'Clear');
    await expectToShow(page.getByRole('main'), '20 sessions');
    expect(await page.getByLabel('User').inputValue()).toBe('');
  });

  it('name a bad filter, and say when nothing matches', async () => {
    const page = await open(`${service.url}/turns?tag=nonsense`);
    await expectToShow(page.getByRole('alert'), 'tag', 'Change that');
    await page.goto(`${service.url}/dashboard?from=2001-01-01&to=2001-02-01`);
    await expectToShow(page.getByRole('main'), 'Nothing happened in this period');
  });

  it('say that there is synthetic traffic', async () => {
    await expectToShow((await open(service.url)).getByRole('banner'), 'Synthetic traffic');
  });
});
