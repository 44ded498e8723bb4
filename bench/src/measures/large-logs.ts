import { ORDINARY, turnsIn } from '../harness/conversations.js';
import { catchUp, throughput } from '../harness/load.js';
import { newFolder, runWhichone, startWhichone, stopAll, type Server } from '../harness/processes.js';
import { idsOf, record } from '../harness/recording.js';
import { atLeast, atMost, figure, type Figure, type Measure, type Plan } from '../harness/report.js';
import { median, milliseconds, ratios, sideBySide } from '../harness/statistics.js';

const START = Date.parse('2026-01-01T00:00:00Z');
const DAY_MS = 86_400_000;
const TURNS_A_DAY = 10_000;
// It starts and ends in mid-hour, as "the last two days" does.
const PERIOD = 'from=2026-01-02T09:30:00Z&to=2026-01-04T09:30:00Z';

const QUERIES = {
  Analytics: `/v1/analytics/grounding?${PERIOD}&interval=hour`,
  'A page of turns by rule': `/v1/turns?${PERIOD}&rule=select.label`,
  'A page of turns by text': `/v1/turns?${PERIOD}&text=recruiting`,
};

/** Replay, rebuild and queries in a log of 1,000,000 turns beside one of 100,000. */
export const largeLogs: Measure = async (plan) => {
  const [small, large] = [await logOf(100_000, plan), await logOf(1_000_000, plan)];
  const live = await liveRate(plan);
  const figures = [figure('Live turns a second', live)];

  for (const [name, ...args] of [
    ['Replay', 'replay', '--all'],
    ['Rebuild', 'rebuild'],
  ] as const) {
    const ofSmall = await runWhichone(...args, '--data', small);
    const ofLarge = await runWhichone(...args, '--data', large);
    figures.push(
      figure(
        `${name} of 1,000,000 turns ÷ live rate`,
        (1_000_000 * plan.scale) / ofLarge.seconds / median(live),
        atLeast(2),
      ),
      figure(`${name}, peak memory at 100,000 turns, MB`, ofSmall.peakMb, atMost(300)),
      figure(`${name}, peak memory at 1,000,000 turns, MB`, ofLarge.peakMb, atMost(300)),
    );
  }
  return [...figures, ...(await queryCosts(small, large))];
};

async function logOf(turns: number, { scale }: Plan): Promise<string> {
  const data = newFolder();
  const perSession = turnsIn(ORDINARY);
  await record(data, {
    sessionIds: idsOf('session', Math.ceil((turns * scale) / perSession)),
    steps: ORDINARY,
    timeOf: (index) => Math.round(START + ((index * perSession) / (TURNS_A_DAY * scale)) * DAY_MS),
  });
  return data;
}

async function liveRate({ rounds, seconds }: Plan): Promise<number[]> {
  const server = await startWhichone();
  const load = (): Promise<number> => throughput([server], ORDINARY, { seconds });
  await load();
  const { writes } = await sideBySide(rounds, { writes: load });
  await server.stop();
  return writes.map((rate) => (rate * turnsIn(ORDINARY)) / ORDINARY.length);
}

async function queryCosts(smallData: string, largeData: string): Promise<Figure[]> {
  const [small, large] = await Promise.all([startWhichone(smallData), startWhichone(largeData)]);
  await Promise.all([catchUp(small), catchUp(large)]);
  const figures: Figure[] = [];
  for (const [name, path] of Object.entries(QUERIES)) {
    const costIn =
      ({ url }: Server) =>
      () =>
        milliseconds(() => queryTurns(url + path));
    const costs = await sideBySide(21, { small: costIn(small), large: costIn(large) });
    figures.push(
      figure(`${name} in 1,000,000 turns, ms`, costs.large),
      figure(`${name}, 1,000,000 ÷ 100,000 turns`, ratios(costs.large, costs.small), atMost(2)),
    );
  }
  await stopAll(small, large);
  return figures;
}

async function queryTurns(url: string): Promise<void> {
  const { turns } = (await (await fetch(url)).json()) as { turns?: number | unknown[] };
  if (!(Array.isArray(turns) ? turns.length : turns)) throw new Error(`${url} found no turns`);
}
