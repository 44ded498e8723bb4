import { randomUUID } from 'node:crypto';
import { AIMessage, type BaseMessage } from '@langchain/core/messages';
import { RunnableLambda } from '@langchain/core/runnables';
import { nextMove } from './script.js';

export const model = RunnableLambda.from((messages: BaseMessage[]) => {
  const words = messages.findLast(({ type }) => type === 'human')?.text ?? '';
  const move = nextMove(words, messages.at(-1)?.type === 'tool');
  if ('text' in move) return new AIMessage(move.text);
  return new AIMessage({ content: '', tool_calls: [{ id: randomUUID(), name: move.tool, args: {} }] });
});
