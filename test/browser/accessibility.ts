import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { DESKTOP, PHONE } from './browser.js';

/** The only rules whose findings a theme can change. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];
const FINGER_PX = 44;

/** Checks the screen as it stands, in both themes, on a desktop and then in each of a phone's panes. */
export async function expectAccessible(page: Page) {
  await page.waitForFunction(() => !document.querySelector('.loading, [aria-busy=true]'));
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  const findings = await findingsOf(page);

  await page.setViewportSize(PHONE);
  const isDialog = (await page.locator('dialog[open]').count()) > 0;
  const panes = isDialog ? [] : await page.locator('.panes-switch button').all();
  for (const pane of panes.length > 0 ? panes : [undefined]) {
    await pane?.dispatchEvent('click');
    findings.push(...(await findingsOf(page)), ...(await smallTargets(page)));
  }
  await page.setViewportSize(DESKTOP);
  expect(findings).toEqual([]);
}

/** Every finding of axe, however minor, and any sideways scroll. */
async function findingsOf(page: Page) {
  const findings: string[] = [];
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    const options = { resultTypes: ['violations'], ...(colorScheme === 'dark' && { runOnly: COLOUR_RULES }) };
    const violations = await page.evaluate<axe.Result[]>(
      `axe.run(${JSON.stringify(options)}).then(({ violations }) => violations)`,
    );
    findings.push(
      ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${colorScheme} ${id}: ${html}`)),
    );
  }
  if (await page.evaluate('document.documentElement.scrollWidth > innerWidth'))
    findings.push('it scrolls sideways');
  return findings.map((finding) => `${page.viewportSize().width} px, ${finding}`);
}

const smallTargets = (page: Page) =>
  page
    .locator('button, .button, select, input, nav a')
    .evaluateAll(
      (all, least) =>
        all
          .filter((target) => target.checkVisibility() && target.getBoundingClientRect().height < least)
          .map((target) => `too small for a finger: ${target.outerHTML}`),
      FINGER_PX,
    );
