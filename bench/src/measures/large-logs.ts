import { ORDINARY, turnsIn } from '../harness/conversations.js';
import { throughput, warmUp } from '../harness/load.js';
import { newFolder, runWhichone, startWhichone } from '../harness/processes.js';
import { idsOf, record } from '../harness/recording.js';
import { atLeast, atMost, figure, type Measure, type Plan } from '../harness/report.js';
import { median, sideBySide } from '../harness/statistics.js';

const START = Date.parse('2026-01-01T00:00:00Z');
const DAY_MS = 86_400_000;
const TURNS_A_DAY = 10_000;

/** Replay and rebuild in a log of 1,000,000 turns beside one of 100,000. */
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
  return figures;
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

async function liveRate({ rounds, seconds, scale }: Plan): Promise<number[]> {
  const server = await startWhichone();
  const load = (): Promise<number> => throughput([server], ORDINARY, { seconds });
  await warmUp(server, ORDINARY, scale);
  const { writes } = await sideBySide(rounds, { writes: load });
  await server.stop();
  return writes.map((rate) => (rate * turnsIn(ORDINARY)) / ORDINARY.length);
}
