import { WhichoneClient } from '@whichone/client';
import { whichone } from '../cli/whichone.js';
import { eventually, startService } from '../support/service.js';
import { describeInBrowser, download, expectToShow, press } from './browser.js';
import { doubtfulPicks } from './traffic.js';

describeInBrowser('the review', (open) => {
  let service, client;
  beforeAll(async () => {
    service = await startService();
    client = new WhichoneClient({ url: service.url });
    await doubtfulPicks(client);
  });

  it('goes through the queue by keyboard, and turns the verdicts into precision and tests', async () => {
    const { turns, waiting } = await client.review();
    expect(turns.map(({ sessionId }) => sessionId).slice(0, 3)).toEqual(['corrected', 'repaired', 'typo']);
    const page = await open(`${service.url}/review`);
    const main = page.getByRole('main');
    const shown = async (place, ...texts) => {
      await expectToShow(main, `${place} of ${waiting}`, ...texts);
      await page.getByRole('button', { name: 'Right', exact: true, disabled: false }).waitFor();
    };

    await shown(1, 'The user then corrected it', 'They meant Cocoa');
    await page.keyboard.press('3');
    await shown(2, 'The user then said that it was wrong');
    await page.keyboard.press('w');
    await page.getByLabel('They meant').waitFor();
    await page.keyboard.press('j');
    await shown(3, 'not spelt as its label is');
    await page.keyboard.press('r');
    await expectToShow(
      page.getByRole('region', { name: 'Likeliest to be wrong' }),
      'marked wrong',
      'marked right',
    );

    const tests = await whichone(['test', await download(page, 'Wrong turns as tests')]);
    expect(tests.stdout).toMatch(/0 passed, 2 failed/);
    expect(tests.stdout).toContain('wanted select: "Cocoa"');

    await page.getByRole('link', { name: 'Precision' }).click();
    const row = page.getByRole('row', { name: /select\.position/ });
    await expectToShow(row, 'en 0%');
    await row.getByRole('link').first().click();
    await expectToShow(main, 'marked wrong', '2 turns');
  });

  it('leads from an unknown word to its turns, and loses both views of a user who is erased', async () => {
    const page = await open(`${service.url}/review/words`);
    const main = page.getByRole('main');
    await page.getByRole('row', { name: /zesty/ }).getByRole('link', { name: '1' }).click();
    await expectToShow(main, 'coffee, zesty', '1 turn');

    await page.goto(`${service.url}/review?suspicion=walked_away`);
    await expectToShow(main, 'coffee, zesty');
    await page.getByRole('link', { name: 'Open the session' }).click();
    await page.getByRole('link', { name: 'walker' }).click();
    await press(page, 'Erase this user');
    await press(page, 'Erase 1 session for good');
    await expectToShow(page.getByRole('dialog'), 'Erased 1 session');
    await eventually(async () => (await client.unknownWords()).words.length === 0);

    await page.goto(`${service.url}/review?suspicion=walked_away`);
    await expectToShow(main, 'Nothing to review');
    await page.getByRole('link', { name: 'Unknown words' }).click();
    await expectToShow(main, 'No word has held a message back');
  });
});
