import { ORDINARY } from '../harness/conversations.js';
import { catchUp, latencies, throughput, warmUp } from '../harness/load.js';
import { startPeer, startWhichone, stopAll } from '../harness/processes.js';
import { atLeast, atMost, figure, type Measure } from '../harness/report.js';
import { median, quantile, ratios, sideBySide } from '../harness/statistics.js';

/** Durable turns on SQLite with projections on, beside an echo on the same stack. */
export const turns: Measure = async ({ rounds, seconds, scale }) => {
  const [echo, whichone] = await Promise.all([startPeer('echo'), startWhichone()]);
  for (const server of [echo, whichone]) await warmUp(server, ORDINARY, scale);
  await catchUp(whichone);

  const cpuMs: number[] = [];
  const rates = await sideBySide(3 * rounds, {
    echo: () => throughput([echo], ORDINARY, { seconds }),
    whichone: async () => {
      const before = await whichone.usage();
      const rate = await throughput([whichone], ORDINARY, { seconds });
      cpuMs.push(((await whichone.usage()).cpuMs - before.cpuMs) / (rate * seconds));
      return rate;
    },
    lagMs: () => catchUp(whichone),
  });

  const halfLoad = median(rates.whichone) / 2;
  const p99 = await sideBySide(rounds, {
    whichone: async () => quantile(await latencies(whichone, ORDINARY, halfLoad, seconds), 0.99),
    lagMs: () => catchUp(whichone),
    echo: async () => quantile(await latencies(echo, ORDINARY, halfLoad, seconds), 0.99),
  });
  await stopAll(echo, whichone);

  return [
    figure('Echo, requests a second', rates.echo),
    figure('Durable turns a second', rates.whichone),
    figure('Turns ÷ echo', ratios(rates.whichone, rates.echo), atLeast(0.5)),
    figure('CPU a turn, projections included, ms', cpuMs),
    figure('Read models catch up after full load, ms', rates.lagMs, atMost(1000)),
    figure('99th percentile of a turn at half load, ms', p99.whichone),
    figure('99th percentile of the echo at that rate, ms', p99.echo),
    figure('99th percentile, turn ÷ echo', ratios(p99.whichone, p99.echo)),
  ];
};
