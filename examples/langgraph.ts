// A travel agent on LangGraph.js: npm run example:langgraph
import { tool } from '@langchain/core/tools';
import { MemorySaver, MessagesAnnotation, START, StateGraph } from '@langchain/langgraph';
import { ToolNode, toolsCondition } from '@langchain/langgraph/prebuilt';
import { createWhichone } from 'whichone/core';
import { withWhichone } from 'whichone/langgraph';
import * as z from 'zod';
import { model } from './scripted/langchain-model.js';
import { book, findFlights, type Flight, USER_MESSAGES } from './travel.js';

const search = tool(() => JSON.stringify(findFlights()), { name: 'search', schema: z.object({}) });
const agent = new StateGraph(MessagesAnnotation)
  .addNode('model', async ({ messages }) => ({ messages: [await model.invoke(messages)] }))
  .addNode('tools', new ToolNode([search]))
  .addEdge(START, 'model')
  .addConditionalEdges('model', toolsCondition)
  .addEdge('tools', 'model')
  .compile();

const policy = { whenUnsure: 'pass', softActiveTurns: 0 } as const;
const whichone = createWhichone({ config: { policy, capabilities: [] } });
const optionOf = ({ id, airline, ...facts }: Flight) => ({ id, label: airline, facts });
const chat = withWhichone(agent, {
  session: ({ configurable }) => whichone.session(configurable?.thread_id),
  options: { search: (found: Flight[]) => found.map(optionOf) },
  onPick: ({ option }) => book(option.id),
});

const graph = new StateGraph(MessagesAnnotation)
  .addNode('chat', chat)
  .addEdge(START, 'chat')
  .compile({ checkpointer: new MemorySaver() });

for (const content of USER_MESSAGES) {
  console.log(`user: ${content}`);
  const input = { messages: [{ role: 'user', content }] };
  const { messages } = await graph.invoke(input, { configurable: { thread_id: 's1' } });
  for (const { type, text } of messages.slice(messages.findLastIndex(({ type }) => type === 'human')))
    if (type === 'ai' && text) console.log(text.replace(/^/gm, 'app:  '));
}
