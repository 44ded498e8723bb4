// A travel agent on the Vercel AI SDK: npm run example:ai
import { generateId, tool, ToolLoopAgent, type UIMessage } from 'ai';
import { withWhichone } from 'whichone/ai';
import { createWhichone } from 'whichone/core';
import * as z from 'zod';
import { model } from './scripted/ai-model.js';
import { book, findFlights, USER_MESSAGES } from './travel.js';

const search = tool({ description: 'Finds flights.', inputSchema: z.object({}), execute: findFlights });
const agent = new ToolLoopAgent({ model, tools: { search } });

const policy = { whenUnsure: 'pass', softActiveTurns: 0 } as const;
const whichone = createWhichone({ config: { policy, capabilities: [] } });
const chat = withWhichone(agent, {
  options: { search: (found) => found.map(({ id, airline, ...facts }) => ({ id, label: airline, facts })) },
  onPick: ({ option }) => book(option.id),
});

const messages: UIMessage[] = [];
for (const text of USER_MESSAGES) {
  console.log(`user: ${text}`);
  messages.push({ id: generateId(), role: 'user', parts: [{ type: 'text', text }] });
  const reply = await chat.generate({ session: whichone.session('s1'), messages });
  messages.push(reply);
  for (const part of reply.parts) if (part.type === 'text') console.log(part.text.replace(/^/gm, 'app:  '));
}
