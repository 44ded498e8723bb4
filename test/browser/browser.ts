import { join } from 'node:path';
import { type Browser, type BrowserContextOptions, chromium, type Locator, type Page } from 'playwright-core';
import { describeWithProgram } from '../support/programs.js';
import { eventually, tempFolder } from '../support/service.js';

export const DESKTOP = { width: 1360, height: 850 };
export const PHONE = { width: 360, height: 640 };

const OFFLINE_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

/** Only a broken test waits this long, unless the machine is very busy. */
const PATIENCE_MS = 30_000;

jest.setTimeout(6 * PATIENCE_MS);

type Open = (url: string, options?: BrowserContextOptions) => Promise<Page>;

/** Each test gets fresh tabs, and fails if one throws, breaks the security policy or calls another origin. */
export function describeInBrowser(title: string, define: (open: Open) => void) {
  describeWithProgram('chromium', title, (executablePath) => {
    let browser: Browser;
    const faults: string[] = [];

    beforeAll(async () => {
      browser = await chromium.launch({ executablePath, args: OFFLINE_FLAGS });
    });
    afterAll(() => browser?.close());
    afterEach(async () => {
      await Promise.all(browser.contexts().map((context) => context.close()));
      expect(faults.splice(0)).toEqual([]);
    });

    define(async (url, options) => {
      const page = await browser.newPage({ viewport: DESKTOP, ...options });
      page.on('pageerror', ({ message }) => faults.push(message));
      page.on('dialog', (dialog) => faults.push(`a dialog said ${dialog.message()}`));
      page.on('console', (message) => {
        const isStatusReport = message.text().startsWith('Failed to load resource');
        if (message.type() === 'error' && !isStatusReport) faults.push(message.text());
      });
      page.on('request', (request) => {
        if (new URL(request.url()).origin !== new URL(url).origin) faults.push(`fetched ${request.url()}`);
      });
      page.setDefaultTimeout(PATIENCE_MS);
      await page.goto(url);
      return page;
    });
  });
}

/** Waits until `part` shows every one of the texts, white space aside. */
export async function expectToShow(part: Locator, ...texts: string[]) {
  const shown = async () => (await part.innerText()).replace(/\s+/g, ' ');
  const hasAll = (text: string) => texts.every((wanted) => text.includes(wanted));
  await eventually(async () => hasAll(await shown()), PATIENCE_MS).catch(async () => {
    const last = await shown();
    for (const text of texts) expect(last).toContain(text);
  });
}

export const press = (within: Page | Locator, name: string) =>
  within.getByRole('button', { name, exact: true }).click();

export async function say(page: Page, text: string) {
  await page.getByRole('textbox', { name: 'Message' }).fill(text);
  await page.keyboard.press('Enter');
}

/** Gives the path of the saved file. */
export async function download(page: Page, button: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  const path = join(tempFolder(), file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

export async function enterKey(page: Page, key: string) {
  await page.getByLabel('API key').fill(key);
  await press(page, 'Continue');
}

export const turnPanel = (page: Page, turn: number) =>
  page.getByRole('region', { name: `Turn ${turn}`, exact: true });

/** By the console's own links, which is quicker than loading it again. */
export async function goTo(page: Page, name: string) {
  await page.getByRole('navigation', { name: 'Pages' }).getByRole('link', { name }).click();
  await page.getByRole('heading', { name, level: 1 }).waitFor();
}
