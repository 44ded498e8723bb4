import { randomUUID } from 'node:crypto';
import { createWhichone } from '@whichone/core';
import { createUIMessageStreamResponse, readUIMessageStream, streamText, tool, ToolLoopAgent } from 'ai';
import { convertArrayToReadableStream, MockLanguageModelV3 } from 'ai/test';
import { noteOf, withWhichone } from '../../libs/adapters/src/ai.js';
import { adapterContract } from './adapter-contract.js';
import { NO_INPUT, optionsOf, Travel } from './travel.js';

const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } };

const modelOf = (travel: Travel) =>
  new MockLanguageModelV3({
    async doStream({ prompt }) {
      const { content } = prompt.findLast(({ role }) => role === 'user');
      const next = travel.next(content.map(({ text }) => text).join(''), prompt.at(-1).role === 'tool');
      const parts =
        'tool' in next
          ? [{ type: 'tool-call', toolCallId: randomUUID(), toolName: next.tool, input: '{}' }]
          : [
              { type: 'text-start', id: 't' },
              ...next.text.split(/(?<= )/).map((delta) => ({ type: 'text-delta', id: 't', delta })),
              { type: 'text-end', id: 't' },
            ];
      const finishReason = { unified: 'tool' in next ? 'tool-calls' : 'stop' };
      return { stream: convertArrayToReadableStream([...parts, { type: 'finish', finishReason, usage }]) };
    },
  });

function agentOf(travel: Travel) {
  const tools = Object.entries(travel.tools).map(([name, run]) => [
    name,
    tool({ inputSchema: NO_INPUT, execute: (_, { abortSignal }) => run(abortSignal) }),
  ]);
  return new ToolLoopAgent({ model: modelOf(travel), tools: Object.fromEntries(tools), onError() {} });
}

const user = (text: string, id = randomUUID()) => ({ id, role: 'user', parts: [{ type: 'text', text }] });
const textOf = ({ parts }) => parts.map(({ text }) => text).join('');

adapterContract((travel, session, host) => {
  const chat = withWhichone(agentOf(travel), host);
  const history = [];
  return async (text, id) => {
    const message = user(text, id);
    const errors = [];
    const onError = (error) => String(errors.push(error));
    const stream = chat.stream({ session: session(), messages: [...history, message], onError });
    let reply;
    for await (reply of readUIMessageStream({ stream }));
    if (errors.length > 0) throw errors[0];
    history.push(message, reply);
    return { text: textOf(reply), note: noteOf(reply) };
  };
});

describe('the Vercel AI SDK', () => {
  let travel: Travel;
  let session;
  let chat;

  beforeEach(() => {
    travel = new Travel();
    session = createWhichone().session('s');
    chat = withWhichone(agentOf(travel), { options: { flights: optionsOf }, onPick: travel.onPick });
  });

  it('streams an answer word by word as one message, and gives the whole chat to store', async () => {
    const onFinish = jest.fn();
    const stream = chat.stream({ session, messages: [user('hello there')], onFinish });
    const lines = (await createUIMessageStreamResponse({ stream }).text()).match(/\{.*\}/g);
    const chunks = lines.map((line) => JSON.parse(line));

    expect(chunks.flatMap(({ delta }) => delta ?? [])).toEqual(['The ', 'agent ', 'answers.']);
    expect(chunks.map(({ type }) => type).filter((type) => /^(start|finish)$/.test(type))).toEqual([
      'start',
      'finish',
    ]);
    expect(onFinish.mock.calls[0][0].messages.map(textOf)).toEqual(['hello there', 'The agent answers.']);
  });

  it('takes a plain streamText in place of an agent', async () => {
    const agent = { stream: (call) => streamText({ model: modelOf(travel), ...call }) };
    const reply = await withWhichone(agent, { onPick: travel.onPick }).generate({
      session,
      messages: [user('hello there')],
    });

    expect(textOf(reply)).toBe('The agent answers.');
  });

  it('answers again on request, but does not pick again', async () => {
    await chat.generate({ session, messages: [user('find flights')] });
    const messages = [user('the first one, and add a bag')];
    await chat.generate({ session, messages });
    await chat.generate({ session, messages, trigger: 'regenerate-message' });

    expect(travel.onPick).toHaveBeenCalledTimes(1);
    expect(travel.prompts.filter((prompt) => prompt.includes('add a bag'))).toHaveLength(2);
  });

  it('leaves a message with an attachment to the agent', async () => {
    await chat.generate({ session, messages: [user('find flights')] });
    const message = user('the first one');
    message.parts.push({ type: 'file', mediaType: 'text/plain', url: 'data:text/plain;base64,aGk=' });

    expect(textOf(await chat.generate({ session, messages: [message] }))).toBe('The agent answers.');
  });

  it('ends the run when the request is aborted', async () => {
    const request = new AbortController();
    const reply = chat.generate({ session, messages: [user('find slow')], abortSignal: request.signal });
    await travel.slowToolRuns;
    request.abort();

    await expect(reply).rejects.toMatchObject({ name: 'AbortError' });
    expect((await session.state()).running).toEqual([]);
  });
});
