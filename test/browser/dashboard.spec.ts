import { WhichoneClient } from '@whichone/client';
import { startModelServer } from '../support/model-server.js';
import { startService } from '../support/service.js';
import { accessibilityFindings, describeInBrowser, expectToShow, press, turnPanel } from './browser.js';
import { description, interruptedChoice, twoWidgets } from './traffic.js';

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

    expect(turns).toBe('tag' in scope ? 8 : 16);
    expect(await valuesIn(page.getByRole('list', { name: 'Headline figures' }))).toEqual([
      turns,
      ...counts(settledBy, ['rules', 'model', 'question']),
      unresolved.count,
    ]);
    expect(await valuesIn(card(page, 'How lists ended'))).toEqual(
      counts(listEnds, ['picked', 'resumed', 'paused', 'stopped', 'rejected', 'abandoned']),
    );
    expect(Object.keys(counters)).toHaveLength(7);
    for (const [name, count] of Object.entries(counters)) {
      expect([name, ...(await valuesIn(counter(page, name)))]).toEqual([name, count]);
    }
  });

  it('lead from every count of turns to just those turns', async () => {
    const page = await open(`${service.url}/dashboard?compare=tenant`);
    await card(page, 'By tenant').getByRole('table').waitFor();
    const links = await page
      .locator('a.figure[href^="/turns"]')
      .evaluateAll((all) =>
        all.map((link) => [link.getAttribute('href'), Number(link.querySelector('data').value)]),
      );
    // A turn can build several sets, and latencies and tokens are not counts.
    const ofTurns = links.filter(([href]) => !/GroundingSetBuilt|set=|minModelMs|listEnd/.test(href));
    expect(ofTurns.length).toBeGreaterThan(40);
    for (const [href, count] of ofTurns) {
      expect([href, (await service.ok('GET', `/v1${href}`)).turns.length]).toEqual([href, count]);
    }

    await counter(page, 'multi_list_ambiguity_prompt_shown').getByRole('link').click();
    await page.getByRole('link', { name: 'first option' }).click();
    await expectToShow(turnPanel(page, 1), 'Asked which list');
  });

  it("lead from a chart's bar to its turns", async () => {
    const page = await open(`${service.url}/dashboard`);
    await counter(page, 'grounding_llm_error').locator('.recharts-bar-rectangle path').click();
    await expectToShow(page.getByRole('main'), 'GroundingLlmFailed', 'cities-5', '1 turn');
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
    await expectToShow(page.getByRole('main'), '9 sessions');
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

  it.each([
    ['light', 1360],
    ['dark', 360],
  ])(
    'have no accessibility finding and no sideways scroll, in %s at %i pixels',
    async (colorScheme, width) => {
      const page = await open(service.url, { colorScheme, viewport: { width, height: 800 } });
      const check = async (ready) => {
        await ready.waitFor();
        expect(await accessibilityFindings(page)).toEqual([]);
        expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(width);
      };

      await check(card(page, 'Which one did they mean?'));
      await press(page, 'Open Recent');
      await press(page, 'Say “links panel”');
      await check(page.getByRole('group', { name: 'Options on offer' }));
      for (const path of ['/sessions', '/turns?event=TurnCompleted', '/dashboard?compare=tenant']) {
        await page.goto(service.url + path);
        await check(page.getByRole('table').first());
      }
      await page.goto(`${service.url}/sessions/drinks-a?turn=3`);
      await check(turnPanel(page, 3));
      await press(page, 'Replay');
      await page.getByLabel('A position picks from a paused list').selectOption('Only straight away');
      await check(page.getByRole('table'));
    },
    180_000,
  );
});
