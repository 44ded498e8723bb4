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
import { OPTIONS, ORDINARY, say } from '../harness/conversations.js';
import { throughput } from '../harness/load.js';
import { startPeer } from '../harness/processes.js';
import { atMost, figure, type Measure } from '../harness/report.js';
import { median, ratios, sideBySide } from '../harness/statistics.js';

/** The writes that set the scene, and last the message to time. */
type Case = readonly Write[];

const context: Context = {
  commandId: 'bench',
  at: new Date().toISOString(),
  elapsedMs: 0,
  defaults: { hash: 'built-in', settings: BUILT_IN_SETTINGS },
  model: null,
};

/** The rules alone, in process, in units of one echo request. */
export const deciding: Measure = async ({ rounds, seconds, messages }) => {
  const echo = await startPeer('echo');
  const typical = messages === undefined ? ownMessages() : messagesIn(messages);
  const [worst, half] = [worstCases(1), worstCases(0.5)];
  const contenders = {
    echo: async () => 1000 / (await throughput([echo], ORDINARY, { seconds })),
    typical: () => median(typical.map(costOf)),
    worst: () => Math.max(...worst.map(steadyCostOf)),
    half: () => Math.max(...half.map(steadyCostOf)),
  };
  await sideBySide(1, contenders);
  const ms = await sideBySide(rounds, contenders);
  await echo.stop();
  return [
    figure(
      'Deciding the median message, µs',
      ms.typical.map((cost) => cost * 1000),
    ),
    figure('The median message, in echoes', ratios(ms.typical, ms.echo), atMost(0.5)),
    figure('The worst input, in echoes', ratios(ms.worst, ms.echo), atMost(300)),
    figure('The worst input ÷ half of it', ratios(ms.worst, ms.half), atMost(2)),
  ];
};

/** Every list is new to the rules, so indexing its labels is part of the cost. */
function costOf(writes: Case): number {
  let state = initialState;
  let cost = 0;
  for (const write of structuredClone(writes)) {
    const start = performance.now();
    const events = decide(state, write, context);
    cost = performance.now() - start;
    state = fold(state, events, context.at);
  }
  return cost;
}

const steadyCostOf = (writes: Case): number => median(Array.from({ length: 5 }, () => costOf(writes)));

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

/** Labels that share all but their last word, and messages that get as far as that word. `size` 1 is the limits. */
function worstCases(size: number): Case[] {
  const stem = (length: number): string =>
    'annual regional budget review summary draft '.repeat(25).slice(0, length).trim();
  const optionsOf = (name: string, count: number, length: number): Option[] =>
    Array.from({ length: count }, (_, n) => ({
      id: `${name}${n}`,
      label: `${stem(length - 12)} ${name}${n}x`,
    }));
  // A request holds 512 KiB, which bounds the labels of a screen and of a catalog.
  const widgets = Array.from({ length: 20 * size }, (_, n) => ({
    id: `w${n}`,
    label: `Widget ${n}`,
    options: optionsOf(`w${n}i`, 100, 220),
  }));
  const scene: Write[] = [
    { type: 'configure', body: { catalog: optionsOf('target', 2000 * size, 220) } },
    { type: 'setScreen', body: { widgets } },
    show(optionsOf('option', 100 * size, 500)),
  ];
  const length = 1000 * size;
  const texts = [
    `${stem(length - 10)} optoin7z`,
    `open ${stem(208)} tagret7z`,
    'not the first one or the second one, '.repeat(30).slice(0, length),
    'anual regoinal budgte reveiw',
  ];
  return texts.map((text) => [...scene, say(text)]);
}
