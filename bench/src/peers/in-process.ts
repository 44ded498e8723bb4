// Times one contender with no HTTP, a round for each message from its parent.
// usage: in-process.js whichone|botbuilder
import { randomUUID } from 'node:crypto';
import { OPTIONS } from '../harness/conversations.js';
import type { Peer } from './peer.js';

const PICKS = ['the second one', 'Travel Budget'];

/** Microseconds of CPU time. */
export interface Costs {
  list: number;
  pick: number;
}

type Contender = Peer & { close?(): Promise<void> };

async function open(name: string | undefined): Promise<Contender> {
  if (name === 'botbuilder') return (await import('./botbuilder.js')).botbuilderPeer();
  const whichone = (await import('@whichone/core')).createWhichone();
  return {
    show: (id, options) => whichone.session(id).showOptions({ options }),
    say: (id, text) => whichone.session(id).say(text),
    close: () => whichone.close(),
  };
}

async function costsOf(peer: Contender, sessions: number): Promise<Costs> {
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
  await peer.close?.();
  return costs;
}

process.on('message', (sessions: number) => {
  void open(process.argv[2])
    .then((peer) => costsOf(peer, sessions))
    .then((costs) => process.send?.(costs));
});
