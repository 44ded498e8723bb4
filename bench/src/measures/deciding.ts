import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  BUILT_IN_SETTINGS,
  decide,
  fold,
  initialState,
  type Context,
  type Option,
  type Write,
} from '@whichone/conversation';
import { ALL_LANGUAGES } from '@whichone/locales';
import { OPTIONS, ORDINARY, say } from '../harness/conversations.js';
import { throughput } from '../harness/load.js';
import { startPeer } from '../harness/processes.js';
import { atMost, figure, type Measure } from '../harness/report.js';
import { median, ratios, sideBySide } from '../harness/statistics.js';
import { worstCases } from '../harness/worst-input.js';

/** The writes that set the scene, and last the message to time. */
type Case = readonly Write[];

const context: Context = {
  commandId: 'bench',
  at: new Date().toISOString(),
  elapsedMs: 0,
  defaults: { hash: 'built-in', settings: BUILT_IN_SETTINGS },
  languages: ALL_LANGUAGES,
  model: null,
};

/** The rules alone, in process, in units of one echo request. */
export const deciding: Measure = async ({ rounds, seconds, messages }) => {
  const echo = await startPeer('echo');
  const typical = messages === undefined ? ownMessages() : messagesIn(messages);
  const [full, quarter] = [worstCases(1), worstCases(1 / 4)];
  const cost = (writes: Case, message: keyof Costs): number =>
    median([1, 2, 3, 4, 5].map(() => costsOf(writes)[message]));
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
    first: dearest('first'),
    later: dearest('later'),
    full: () => total(full),
    fourQuarters: () => 4 * total(quarter),
  };
  await sideBySide(1, contenders);
  const ms = await sideBySide(rounds, contenders);
  await echo.stop();
  return [
    figure('The median message, ms', ms.typical),
    figure('The median message, in echoes', ratios(ms.typical, ms.echo), atMost(0.5)),
    figure('The worst input, ms', ms.first),
    figure('The worst input, in echoes', ratios(ms.first, ms.echo), atMost(300)),
    figure('The worst input once its labels are indexed, in echoes', ratios(ms.later, ms.echo), atMost(300)),
    figure('Cost a character, at full size ÷ at a quarter', ratios(ms.full, ms.fourQuarters), atMost(1.2)),
  ];
};

/** Milliseconds. The first message to reach a list pays for indexing its labels. */
interface Costs {
  readonly first: number;
  readonly later: number;
}

function costsOf(writes: Case): Costs {
  const scene = structuredClone(writes.slice(0, -1));
  const state = scene.reduce(
    (before, write) => fold(before, decide(before, write, context), context.at),
    initialState,
  );
  const cost = (): number => {
    const start = performance.now();
    for (const message of writes.slice(-1)) decide(state, message, context);
    return performance.now() - start;
  };
  return { first: cost(), later: cost() };
}

const show = (options: readonly Option[]): Write => ({ type: 'showOptions', body: { options } });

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
