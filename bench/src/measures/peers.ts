import { Connection } from '../harness/connection.js';
import { LIST_AND_PICK, requestFor } from '../harness/conversations.js';
import { catchUp, throughput, warmUp } from '../harness/load.js';
import { startPeer, startWhichone, stopAll, type Server } from '../harness/processes.js';
import { atLeast, figure, type Measure } from '../harness/report.js';
import { ratios, sideBySide } from '../harness/statistics.js';

/** The same list-and-pick conversation on Whichone and on two other ways to build it. */
export const peers: Measure = async ({ rounds, seconds, scale }) => {
  const servers = await Promise.all([startWhichone(), startPeer('botbuilder'), startPeer('langgraph')]);
  const [whichone, botbuilder, langgraph] = servers;
  const rateOf = (server: Server) => () => throughput([server], LIST_AND_PICK, { seconds });
  for (const server of servers) await checkPicks(server);
  for (const server of [whichone, botbuilder]) await warmUp(server, LIST_AND_PICK, scale);
  // As many requests would take it minutes.
  await warmUp(langgraph, LIST_AND_PICK, scale / 10);

  const rates = await sideBySide(rounds, {
    whichone: rateOf(whichone),
    lagMs: () => catchUp(whichone),
    botbuilder: rateOf(botbuilder),
    langgraph: rateOf(langgraph),
  });
  await stopAll(...servers);
  return [
    figure('Whichone, durable, requests a second', rates.whichone),
    figure('botbuilder-dialogs, in memory', rates.botbuilder),
    figure('LangGraph, SQLite checkpointer', rates.langgraph),
    figure('Whichone ÷ botbuilder-dialogs', ratios(rates.whichone, rates.botbuilder), atLeast(1)),
    figure('Whichone ÷ LangGraph', ratios(rates.whichone, rates.langgraph), atLeast(1)),
  ];
};

async function checkPicks({ port }: Server): Promise<void> {
  const connection = await Connection.open(port);
  for (const step of LIST_AND_PICK) {
    const body = await connection.post(requestFor('check', step));
    const { outcome } = JSON.parse(body) as { outcome?: { option?: { label: string } } };
    if (step.type === 'say' && outcome?.option?.label !== 'Travel Budget')
      throw new Error(`a wrong pick: ${body}`);
  }
  connection.close();
}
