import { gzipSync } from 'node:zlib';
import { chromium, type Browser } from 'playwright-core';
import { findProgram } from '../../../test/support/find-program.js';
import { stepsOfLength } from '../harness/conversations.js';
import { catchUp } from '../harness/load.js';
import { newFolder, startWhichone } from '../harness/processes.js';
import { record } from '../harness/recording.js';
import { atMost, figure, type Measure } from '../harness/report.js';
import { milliseconds, ratios, sideBySide } from '../harness/statistics.js';

/** The console in a real browser, with an empty cache each time. */
export const webConsole: Measure = async ({ rounds, scale }) => {
  const executablePath = findProgram('chromium');
  if (!executablePath) throw new Error('chromium is not installed');
  const data = newFolder();
  const [short, long] = [100, 10_000 * scale];
  for (const turns of [short, long])
    await record(data, { sessionIds: [`of-${turns}`], steps: stepsOfLength(turns) });
  const server = await startWhichone(data);
  await catchUp(server);

  const browser = await chromium.launch({ executablePath });
  const scriptKb = await gzippedScriptKb(browser, server.url);
  const opening = (turns: number) => () => timeToOpen(browser, `${server.url}/sessions/of-${turns}`, turns);
  const ms = await sideBySide(rounds, { short: opening(short), long: opening(long) });
  await Promise.all([browser.close(), server.stop()]);
  return [
    figure('Script of the first page, gzipped, KB', scriptKb, atMost(250)),
    figure('Opening a session of 10,000 turns, ms', ms.long),
    figure('Opening 10,000 turns ÷ 100 turns', ratios(ms.long, ms.short), atMost(2)),
  ];
};

async function gzippedScriptKb(browser: Browser, url: string): Promise<number> {
  const page = await browser.newPage();
  const scripts: Promise<Buffer>[] = [];
  page.on('response', (response) => {
    if (response.request().resourceType() === 'script') scripts.push(response.body());
  });
  await page.goto(url, { waitUntil: 'networkidle' });
  const bodies = await Promise.all(scripts);
  await page.close();
  return bodies.reduce((bytes, body) => bytes + gzipSync(body).length, 0) / 1000;
}

/** Until the inspector shows the last turn. */
async function timeToOpen(browser: Browser, url: string, lastTurn: number): Promise<number> {
  const page = await browser.newPage();
  const name = new RegExp(`^Turn ${lastTurn.toLocaleString('en').replace(',', ',?')}$`);
  const ms = await milliseconds(async () => {
    await page.goto(url);
    await page.getByRole('region', { name }).waitFor();
  });
  await page.close();
  return ms;
}
