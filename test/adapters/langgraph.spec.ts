import { AIMessage, HumanMessage } from '@langchain/core/messages';
import { fakeModel } from '@langchain/core/testing';
import { tool } from '@langchain/core/tools';
import { FakeListChatModel } from '@langchain/core/utils/testing';
import { Command, interrupt, MemorySaver, MessagesAnnotation, START, StateGraph } from '@langchain/langgraph';
import { ToolNode, toolsCondition } from '@langchain/langgraph/prebuilt';
import { createWhichone } from '@whichone/core';
import { noteOf, withWhichone } from '../../libs/adapters/src/langgraph.js';
import { adapterContract } from './adapter-contract.js';
import { NO_INPUT, optionsOf, Travel } from './travel.js';

const thread = { configurable: { thread_id: 't' } };

function modelOf(travel: Travel) {
  const respond = (messages) => {
    const next = travel.next(
      messages.findLast(({ type }) => type === 'human').text,
      messages.at(-1).type === 'tool',
    );
    if ('text' in next) return new AIMessage(next.text);
    return new AIMessage({
      content: '',
      tool_calls: [{ id: crypto.randomUUID(), name: next.tool, args: {} }],
    });
  };
  return Array.from({ length: 20 }).reduce((model) => model.respond(respond), fakeModel());
}

function agentOf(travel: Travel, model = modelOf(travel)) {
  const tools = Object.entries(travel.tools).map(([name, run]) =>
    tool(async (_, { signal }) => JSON.stringify(await run(signal)), { name, schema: NO_INPUT }),
  );
  return new StateGraph(MessagesAnnotation)
    .addNode('model', async ({ messages }, config) => ({ messages: [await model.invoke(messages, config)] }))
    .addNode('tools', new ToolNode(tools))
    .addEdge(START, 'model')
    .addConditionalEdges('model', toolsCondition)
    .addEdge('tools', 'model')
    .compile();
}

const graphOf = (agent, host) =>
  new StateGraph(MessagesAnnotation)
    .addNode('chat', withWhichone(agent, host))
    .addEdge(START, 'chat')
    .compile({ checkpointer: new MemorySaver() });

const user = (content: string, id?: string) => ({ messages: [new HumanMessage({ content, id })] });

adapterContract((travel, session, host) => {
  const graph = graphOf(agentOf(travel), { ...host, session });
  return async (text, id) => {
    const messages = [];
    for await (const update of await graph.stream(user(text, id), { ...thread, streamMode: 'updates' }))
      messages.push(...update.chat.messages);
    const texts = messages.filter(({ type }) => type === 'ai').map((message) => message.text);
    return { text: texts.join(''), note: messages.at(-1) && noteOf(messages.at(-1)) };
  };
});

describe('LangGraph', () => {
  let travel: Travel;
  let host;

  beforeEach(() => {
    travel = new Travel();
    const whichone = createWhichone();
    const session = ({ configurable }) => whichone.session(configurable.thread_id);
    host = { session, options: { flights: optionsOf }, onPick: travel.onPick };
  });

  async function streamed(graph, text: string) {
    const pieces = [];
    const config = { ...thread, streamMode: 'messages', subgraphs: true };
    for await (const [, [message]] of await graph.stream(user(text), config)) pieces.push(message.text);
    return pieces;
  }

  it("streams a pick's reply and then the agent's tokens, each once", async () => {
    await host.session(thread).showOptions({
      options: [
        { id: 'a', label: 'KLM' },
        { id: 'b', label: 'Iberia' },
      ],
    });
    const graph = graphOf(agentOf(travel, new FakeListChatModel({ responses: ['Done'] })), host);

    expect(await streamed(graph, 'the second one, and add a bag')).toEqual(['Booked Iberia.', ...'Done']);
  });

  it("keeps the user's words in the thread, without the hint, and answers a resent message once", async () => {
    const graph = graphOf(agentOf(travel), host);
    await graph.invoke(user('find flights'), thread);
    await graph.invoke(user('does the first one have wifi?', 'm'), thread);
    const { messages } = await graph.invoke(user('does the first one have wifi?', 'm'), thread);

    expect(travel.prompts.at(-1)).toContain('KLM');
    expect(messages.slice(4).map(({ text }) => text)).toEqual([
      'does the first one have wifi?',
      'The agent answers.',
    ]);
  });

  it('lets an agent interrupt and resume, without repeating the pick before it', async () => {
    await host.session(thread).showOptions({
      options: [
        { id: 'a', label: 'KLM' },
        { id: 'b', label: 'Iberia' },
      ],
    });
    const agent = new StateGraph(MessagesAnnotation)
      .addNode('ask', () => ({ messages: [new AIMessage(`A bag of ${interrupt('How heavy?')}.`)] }))
      .addEdge(START, 'ask')
      .compile();
    const graph = graphOf(agent, host);
    await graph.invoke(user('the second one, and add a bag'), thread);
    const { messages } = await graph.invoke(new Command({ resume: '20 kg' }), thread);

    expect(messages.slice(1).map(({ text }) => text)).toEqual(['Booked Iberia.', 'A bag of 20 kg.']);
    expect(travel.onPick).toHaveBeenCalledTimes(1);
  });
});
