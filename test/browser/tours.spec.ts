import { TOURS } from '../../apps/console/src/playground/tours.js';
import { startService } from '../support/service.js';
import { describeInBrowser, expectToShow, press } from './browser.js';

describeInBrowser('a tour', (open) => {
  let service;
  beforeAll(async () => (service = await startService()));

  const guideOf = (page) => page.getByRole('group', { name: 'Tours' });
  const ready = (page, text) => guideOf(page).getByRole('button', { name: `Say “${text}”`, disabled: false });

  /** A step is told only once its outcome has borne it out. */
  async function walk(page, { steps }) {
    for (const [index, { say, shows }] of steps.entries()) {
      await ready(page, say).press('Enter');
      await expectToShow(guideOf(page), `${index + 1} of ${steps.length} ${shows}`);
    }
  }

  it('goes as it says, by keyboard, and leads to the next', async () => {
    const page = await open(service.url);
    for (const tour of TOURS.slice(0, 5)) {
      await walk(page, tour);
      await guideOf(page).getByRole('button', { name: 'Next:', disabled: false }).waitFor();
      await page.keyboard.press('Enter');
    }
    await expectToShow(page.getByRole('log'), 'Okay — stopping…', 'Okay — stopped.');
  });

  it('tells nothing that did not happen', async () => {
    const page = await open(service.url);
    const guide = guideOf(page);
    const begin = async () => {
      await ready(page, 'links panel').click();
      await ready(page, 'open dashboard').waitFor();
    };

    await begin();
    await press(page, 'Links Panel E');
    await expectToShow(guide, 'You have left the tour');

    await press(page, 'Start again');
    await begin();
    await page.getByLabel('A paused list lasts').selectOption('0 messages');
    await expectToShow(guide, 'You have left the tour');

    await press(page, 'Start again');
    await begin();
    await page.route('**/utterances', (route) => route.abort());
    await ready(page, 'open dashboard').click();
    await page.getByRole('alert').waitFor();
    await expectToShow(guide, '1 of 3', 'Say “open dashboard”');
    await page.unrouteAll();
    await press(page, 'Try again');
    await expectToShow(guide, 'That went another way');
  });
});
