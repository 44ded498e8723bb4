import { randomUUID } from 'node:crypto';
import { createWhichone, type Whichone } from '@whichone/core';
import { OPTIONS } from '../harness/conversations.js';
import { atLeast, figure, type Measure } from '../harness/report.js';
import { ratios } from '../harness/statistics.js';
import { botbuilderPeer } from '../peers/botbuilder.js';
import type { Peer } from '../peers/peer.js';

const SESSIONS_A_ROUND = 2000;
/** Both contenders are still being compiled until about then. */
const WARM_UP_ROUNDS = 4;
const PICKS = ['the second one', 'Travel Budget'];

/** Microseconds of CPU time. */
interface Costs {
  list: number;
  pick: number;
}

/** A list and a pick from it, with no HTTP and no disk: `createWhichone()` beside a `ChoicePrompt`. */
export const library: Measure = async ({ rounds, scale }) => {
  const sessions = Math.ceil(SESSIONS_A_ROUND * scale);
  const ours: Costs[] = [];
  const theirs: Costs[] = [];
  for (let round = 0; round < WARM_UP_ROUNDS + 3 * rounds; round++) {
    const whichone = createWhichone();
    ours.push(await costsOf(peerOf(whichone), sessions));
    await whichone.close();
    theirs.push(await costsOf(botbuilderPeer(), sessions));
  }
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

function peerOf(whichone: Whichone): Peer {
  return {
    show: (id, options) => whichone.session(id).showOptions({ options }),
    say: (id, text) => whichone.session(id).say(text),
  };
}

async function costsOf(peer: Peer, sessions: number): Promise<Costs> {
  const ids = Array.from({ length: sessions }, () => randomUUID());
  const meanOf = async (step: (id: string) => unknown): Promise<number> => {
    const before = process.cpuUsage();
    for (const id of ids) await step(id);
    const { user, system } = process.cpuUsage(before);
    return (user + system) / (sessions * PICKS.length);
  };

  const costs = { list: 0, pick: 0 };
  for (const text of PICKS) {
    costs.list += await meanOf((id) => peer.show(id, OPTIONS));
    costs.pick += await meanOf(async (id) => {
      const { outcome } = (await peer.say(id, text)) as { outcome: { option?: { label: string } } };
      if (outcome.option?.label !== 'Travel Budget') throw new Error(`a wrong pick for "${text}"`);
    });
  }
  return costs;
}
