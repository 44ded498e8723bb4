import { LANGUAGE_TOURS, TOURS } from '../../apps/console/src/playground/tours.js';
import { eventually, startService } from '../support/service.js';
import { expectAccessible } from './accessibility.js';
import { describeInBrowser, expectToShow, goTo, PHONE, press, say, turnPanel } from './browser.js';

const guideOf = (page) => page.getByRole('group', { name: 'Tours' });
const nextStep = (page, text) =>
  guideOf(page).getByRole('button', { name: `Say “${text}”`, disabled: false });
const composerOf = (page) => page.getByRole('textbox', { name: 'Message' });
const sessionPathOf = (page) => page.getByRole('link', { name: 'Open as a session' }).getAttribute('href');

/** A step is told only once its outcome has borne it out. */
async function walk(page, { steps }) {
  for (const [index, { say, shows }] of steps.entries()) {
    await nextStep(page, say).press('Enter');
    await expectToShow(guideOf(page), `${index + 1} of ${steps.length} ${shows}`);
  }
}

describeInBrowser('the playground', (open) => {
  let service;
  beforeAll(async () => (service = await startService()));

  it('holds a conversation that can then be found, stepped back through and erased', async () => {
    const page = await open(service.url);
    await expectToShow(page.getByRole('main'), 'Nothing said yet', 'Which one did they mean?');
    expect((await service.ok('GET', '/v1/sessions')).sessions).toEqual([]);
    await page.getByLabel('A stopped list is').selectOption('Forgotten');
    for (const text of ['links panel', 'is it raining in Zanzibar?', 'second option']) await say(page, text);
    await expectToShow(
      turnPanel(page, 3),
      'second position',
      'Selected “Links Panel D”',
      'from the paused list',
    );
    await say(page, 'stop');
    await expectToShow(turnPanel(page, 4), 'Closed the list');
    await say(page, 'second option');
    await expectToShow(turnPanel(page, 5), 'ask.no_list');

    await goTo(page, 'Turns');
    await page.getByLabel('Text').fill('zanzibar');
    await press(page, 'Search');
    await page.getByRole('link', { name: 'is it raining in Zanzibar?' }).click();
    await expectToShow(turnPanel(page, 2), 'Zanzibar not understood', 'Chat list active paused');
    await page.keyboard.press('ArrowLeft');
    await expectToShow(turnPanel(page, 1), 'show.catalog', 'Chat list none active');
    await page.waitForURL(/\?turn=1$/);

    await press(page, 'Erase');
    await press(page, 'Erase for good');
    await expectToShow(page.getByRole('main'), 'was erased');
    await goTo(page, 'Playground');
    await page.getByRole('link', { name: 'Open as a session' }).waitFor({ state: 'detached' });
    await say(page, 'report');
    await expectToShow(turnPanel(page, 1), 'Showed a list');
  });

  it('opens widgets, holds "which list?" through a slip, and answers a pick from one', async () => {
    const page = await open(service.url);
    for (const text of ['links panel', 'open recent']) await say(page, text);
    await expectToShow(page.getByRole('main'), 'List paused', 'Opening Recent…', 'Trip Notes');
    await page.getByRole('button', { name: 'Open Tasks' }).dblclick({ delay: 50 });
    for (const text of ['first option', 'hmm', 'tsaskss']) await say(page, text);
    await expectToShow(turnPanel(page, 5), 'could not account for “tsaskss”', 'Open question which list');
    await expectAccessible(page);

    const pill = page.getByRole('group', { name: 'Options on offer' }).getByRole('button', { name: 'Tasks' });
    await pill.dblclick({ delay: 50 });
    await expectToShow(turnPanel(page, 6), 'Clicked Tasks', 'Selected “Renew Passport”', 'This answers it');
    await expectToShow(page.getByRole('log'), 'You picked: Renew Passport');

    await press(page, 'Focus Recent');
    await say(page, 'the last one');
    await expectToShow(turnPanel(page, 7), 'Selected “Reading List”', 'Recent focused widget won');
  });

  it('goes through every tour by keyboard, and shows what the host is handed', async () => {
    const page = await open(service.url);
    for (const tour of TOURS) {
      await walk(page, tour);
      await page.keyboard.press('Enter');
    }
    await expectToShow(
      page.getByRole('log'),
      'rest show me the extras',
      'Selected “Checked Bag” and “Priority Boarding”',
      'mentions Lufthansa LH1166, Iberia IB3190',
      'candidates Ryanair FR2541, Swiss LX2084',
    );
  });

  it('ends a tour that the user leaves, and tells nothing that did not happen', async () => {
    const page = await open(service.url);
    async function begin() {
      await nextStep(page, 'links panel').click();
      await nextStep(page, 'open dashboard').waitFor();
    }
    for (const leave of [
      async () => {
        await press(page, 'Links Panel E');
        await turnPanel(page, 2).waitFor();
        expect(await page.locator(':focus').getAttribute('aria-label')).toBe('Message');
      },
      () => page.getByLabel('A paused list lasts').selectOption('0 messages'),
    ]) {
      await begin();
      await leave();
      await expectToShow(guideOf(page), 'You have left the tour');
      await press(page, 'Start again');
    }

    await begin();
    await page.route('**/utterances', (route) => route.abort());
    await nextStep(page, 'open dashboard').click();
    await page.getByRole('alert').waitFor();
    await expectToShow(guideOf(page), '1 of 3', 'Say “open dashboard”');
    await page.unrouteAll();
    await press(page, 'Try again');
    await expectToShow(guideOf(page), 'That went another way');
  });

  it('acts once when an answer is lost, and keeps a draft, a tour and the backup across a reload', async () => {
    const page = await open(service.url);
    await page.clock.install();
    await press(page, 'Slow action');
    for (const lost of ['**/utterances', '**/actions']) {
      await page.route(lost, (call) => call.fetch().then(() => call.abort()));
      await (lost === '**/utterances'
        ? nextStep(page, 'create a backup').dblclick()
        : press(page, 'Try again'));
      await page.getByRole('alert').waitFor();
      await page.unrouteAll();
    }
    await composerOf(page).fill('half a thought');

    await goTo(page, 'Sessions');
    await page.goBack();
    await page.reload();
    await nextStep(page, 'stop').waitFor();
    expect(await composerOf(page).inputValue()).toBe('half a thought');
    await page.clock.fastForward(60_000);
    await expectToShow(page.getByRole('log'), ': done');
    const { events } = await service.ok('GET', `/v1${await sessionPathOf(page)}/events`);
    const writes = events.filter(({ type }) => ['UtteranceReceived', 'ActionReported'].includes(type));
    expect(writes.map(({ data }) => data.text ?? data.status)).toEqual([
      'create a backup',
      'running',
      'done',
    ]);
  });

  it('fits a phone, and says when it shows only the end of a conversation', async () => {
    const page = await open(service.url, { viewport: PHONE, hasTouch: true });
    const expectInView = (part) =>
      eventually(async () => {
        const { y, height } = await part.boundingBox();
        return y >= 0 && y + height <= PHONE.height;
      });
    await say(page, 'report');
    await page.getByRole('button', { name: /^Turn 1/ }).click();
    await expectInView(turnPanel(page, 1).getByText('Showed a list'));

    const path = await sessionPathOf(page);
    const hello = () => service.ok('POST', `/v1${path}/utterances`, { text: 'how are you today?' });
    for (let round = 0; round < 7; round++) await Promise.all(Array.from({ length: 16 }, hello));
    await page.reload();
    await expectToShow(page.getByRole('log'), 'Earlier turns are not shown here');
    await expectInView(composerOf(page));

    await page.route('**/v1/**', (route) => route.abort());
    await press(page, 'Setup');
    await press(page, 'Open Recent');
    await expectInView(page.getByRole('button', { name: 'Discard' }));
  });

  it('switches language, with a list to try it on', async () => {
    const page = await open(service.url);
    const japanese = LANGUAGE_TOURS.find(({ locale }) => locale === 'ja');
    await page.getByLabel('Language').selectOption(japanese.name);
    await walk(page, japanese);
    await expectToShow(turnPanel(page, 3), 'Selected “紅茶”', 'in locale ja');
  });

  it('keeps a message while the service is down, and sends it to the one that takes its place', async () => {
    const page = await open(service.url);
    await say(page, 'report');
    await turnPanel(page, 1).waitFor();
    process.kill(service.pid, 'SIGSTOP');
    await say(page, 'links panel');
    await expectToShow(page.getByRole('log'), 'links panel Sending…');
    await service.stop('SIGKILL');
    await expectToShow(page.getByRole('log'), 'links panel Failed', `No answer from ${service.url}`);

    service = await startService({ port: Number(new URL(service.url).port) });
    await press(page, 'Try again');
    await expectToShow(turnPanel(page, 1), 'links label', 'Showed a list');
    expect(await page.getByRole('alert').count()).toBe(0);
  });
});
