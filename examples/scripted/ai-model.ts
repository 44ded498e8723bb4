import { randomUUID } from 'node:crypto';
import { convertArrayToReadableStream, MockLanguageModelV3 } from 'ai/test';
import { type Move, nextMove } from './script.js';

const usage = {
  inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
  outputTokens: { total: 0, text: 0, reasoning: 0 },
};

const partsOf = (move: Move, id = randomUUID()) =>
  'tool' in move
    ? ([
        { type: 'tool-call', toolCallId: id, toolName: move.tool, input: '{}' },
        { type: 'finish', finishReason: { unified: 'tool-calls', raw: undefined }, usage },
      ] as const)
    : ([
        { type: 'text-start', id },
        { type: 'text-delta', id, delta: move.text },
        { type: 'text-end', id },
        { type: 'finish', finishReason: { unified: 'stop', raw: undefined }, usage },
      ] as const);

export const model = new MockLanguageModelV3({
  async doStream({ prompt }) {
    const words = prompt.findLast((message) => message.role === 'user')?.content[0];
    const move = nextMove(words?.type === 'text' ? words.text : '', prompt.at(-1)?.role === 'tool');
    return { stream: convertArrayToReadableStream([...partsOf(move)]) };
  },
});
