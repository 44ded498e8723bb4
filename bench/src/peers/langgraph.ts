import { join } from 'node:path';
import { Annotation, Command, END, interrupt, START, StateGraph } from '@langchain/langgraph';
import { SqliteSaver } from '@langchain/langgraph-checkpoint-sqlite';
import type { Peer, PeerOption } from './peer.js';

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth'];

const ListState = Annotation.Root({
  options: Annotation<readonly PeerOption[]>,
  option: Annotation<PeerOption | undefined>,
});

/** One node that waits for the user, with the default SQLite checkpointer and the cheapest possible matching. */
export function langGraphPeer(folder: string): Peer {
  const graph = new StateGraph(ListState)
    .addNode('pick', ({ options }) => {
      const text = interrupt<string, string>('Which one?');
      const position = ORDINALS.findIndex((word) => text.includes(word));
      return { option: options[position] ?? options.find(({ label }) => text.includes(label)) };
    })
    .addEdge(START, 'pick')
    .addEdge('pick', END)
    .compile({ checkpointer: SqliteSaver.fromConnString(join(folder, 'checkpoints.db')) });

  const thread = (id: string): object => ({ configurable: { thread_id: id } });
  return {
    show: (id, options) => graph.invoke({ options }, thread(id)),
    say: async (id, text) => ({ outcome: await graph.invoke(new Command({ resume: text }), thread(id)) }),
  };
}
