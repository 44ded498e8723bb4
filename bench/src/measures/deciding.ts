import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Option, Write } from '@whichone/contract';
import { OPTIONS, ORDINARY, say } from '../harness/conversations.js';
import { type Case, type Costs, costsOf, show } from '../harness/decisions.js';
import { throughput } from '../harness/load.js';
import { startPeer } from '../harness/processes.js';
import { atMost, figure, type Measure } from '../harness/report.js';
import { median, ratios, sideBySide } from '../harness/statistics.js';
import { dearerCases, worstCases } from '../harness/worst-input.js';

const AIRLINES = ['Iberia', 'Lufthansa', 'Air France', 'KLM', 'Vueling'];

const FLIGHTS: Option[] = Array.from({ length: 100 }, (_, n) => ({
  id: `f${n}`,
  label: `${AIRLINES[n % AIRLINES.length] ?? ''} ${1000 + n}`,
  facts: { price: 80 + ((n * 37) % 100) * 3, time: `${10 + (n % 12)}:${10 + (n % 47)}`, stops: n % 3 },
}));

const PICK_BY_FACT: Case = [show(FLIGHTS), say('the cheapest Lufthansa flight')];

const REPLY_WITH_OPTIONS: Write = {
  type: 'recordReply',
  body: {
    text: 'These look best:\n\n1. **Air France 1002**, €302\n2. **Iberia 1000**, €80\n3. **KLM 1003**, €113\n\nWhich one?',
    options: FLIGHTS.slice(0, 5),
  },
};

/** The rules alone, in process, in units of one echo request. */
export const deciding: Measure = async ({ rounds, seconds, messages }) => {
  const echo = await startPeer('echo');
  const typical = messages === undefined ? ownMessages() : messagesIn(messages);
  const [full, quarter] = [worstCases(1), worstCases(1 / 4)];
  const cost = (writes: Case, message: keyof Costs): number =>
    median([1, 2, 3, 4, 5].map(() => costsOf(writes)[message]));
  const often = (writes: Case): number => median(Array.from({ length: 500 }, () => costsOf(writes).first));
  const total = (cases: readonly Case[]): number =>
    cases.reduce((sum, writes) => sum + costsOf(writes).first, 0);
  // Chosen once, since the highest of many noisy timings is higher than any of the true ones.
  const dearest = (message: keyof Costs): (() => number) => {
    const costs = full.map((writes) => cost(writes, message));
    const worst = full[costs.indexOf(Math.max(...costs))] ?? [];
    return () => cost(worst, message);
  };

  // In this order, the code is compiled as in a server that has seen all sorts.
  total([...full, ...typical, ...full]);
  const contenders = {
    echo: async () => 1000 / (await throughput([echo], ORDINARY, { seconds })),
    typical: () => median(typical.map((writes) => costsOf(writes).first)),
    byFact: () => often(PICK_BY_FACT),
    reply: () => often([REPLY_WITH_OPTIONS]),
    first: dearest('first'),
    later: dearest('later'),
    full: () => total(full),
    fourQuarters: () => 4 * total(quarter),
  };
  await sideBySide(1, contenders);
  const ms = await sideBySide(rounds, contenders);
  await echo.stop();
  const { prices, chinese } = dearerCases();
  const dearer = await sideBySide(rounds, {
    prices: () => costsOf(prices).first,
    chinese: () => costsOf(chinese).first,
  });
  return [
    figure('The median message, ms', ms.typical),
    figure('The median message, in echoes', ratios(ms.typical, ms.echo), atMost(1)),
    figure('A pick by a fact among 100 options, in echoes', ratios(ms.byFact, ms.echo), atMost(5)),
    figure('A reply with options, in echoes', ratios(ms.reply, ms.echo), atMost(5)),
    figure('The worst input, ms', ms.first),
    figure('The worst input, in echoes', ratios(ms.first, ms.echo), atMost(600)),
    figure('The worst input once its labels are indexed, in echoes', ratios(ms.later, ms.echo), atMost(600)),
    figure('Cost a character, at full size ÷ at a quarter', ratios(ms.full, ms.fourQuarters), atMost(1.2)),
    figure('The same limits filled with prices, ms', dearer.prices),
    figure('The same limits filled with Chinese, ms', dearer.chinese),
  ];
};

function ownMessages(): Case[] {
  const cases = ORDINARY.filter(({ type }) => type === 'say').map((step) => [show(OPTIONS), step]);
  return Array.from({ length: 500 }, () => cases).flat();
}

function messagesIn(folder: string): Case[] {
  return readdirSync(folder)
    .filter((file) => file.endsWith('.jsonl'))
    .flatMap((file) => readFileSync(join(folder, file), 'utf8').trim().split('\n'))
    .map((line) => {
      const { options, utterance } = JSON.parse(line) as { options: string[]; utterance: string };
      const labelled = options.map((label, index) => ({ id: String(index), label }));
      return [show(labelled.length > 0 ? labelled : OPTIONS.slice(0, 1)), say(utterance)];
    });
}
