import { type ChildProcess, fork } from 'node:child_process';
import { atLeast, figure, type Measure } from '../harness/report.js';
import { ratios } from '../harness/statistics.js';
import type { Costs } from '../peers/in-process.js';

const CONTENDER = new URL('../peers/in-process.js', import.meta.url);
const SESSIONS_A_ROUND = 2000;
/** Both contenders are still being compiled until about then. */
const WARM_UP_ROUNDS = 4;

/**
 * A list and a pick from it, with no HTTP and no disk: `createWhichone()` beside a `ChoicePrompt`. Each has a process
 * of its own, so that it collects only its own garbage.
 */
export const library: Measure = async ({ rounds, scale }) => {
  const sessions = Math.ceil(SESSIONS_A_ROUND * scale);
  const [whichone, botbuilder] = [fork(CONTENDER, ['whichone']), fork(CONTENDER, ['botbuilder'])];
  const ours: Costs[] = [];
  const theirs: Costs[] = [];
  for (let round = 0; round < WARM_UP_ROUNDS + 3 * rounds; round++) {
    ours.push(await roundOf(whichone, sessions));
    theirs.push(await roundOf(botbuilder, sessions));
  }
  for (const contender of [whichone, botbuilder]) contender.kill();

  const picks = (costs: Costs[]): number[] => costs.slice(WARM_UP_ROUNDS).map(({ pick }) => pick);
  const totals = (costs: Costs[]): number[] =>
    costs.slice(WARM_UP_ROUNDS).map(({ list, pick }) => list + pick);
  return [
    figure('A turn on the memory store, µs of CPU', picks(ours)),
    figure('A turn of ChoicePrompt, µs of CPU', picks(theirs)),
    figure('Turns a second, Whichone ÷ ChoicePrompt', ratios(picks(theirs), picks(ours)), atLeast(2)),
    figure('The same, with the showing of each list', ratios(totals(theirs), totals(ours))),
  ];
};

function roundOf(contender: ChildProcess, sessions: number): Promise<Costs> {
  return new Promise((resolve, reject) => {
    contender.removeAllListeners('exit').once('exit', () => reject(new Error('a contender has failed')));
    contender.once('message', resolve).send(sessions);
  });
}
