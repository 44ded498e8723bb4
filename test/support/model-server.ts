import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { WARM_UP } from '../../libs/models/src/guarded-model.js';

export type Dialect = 'ollama' | 'llama.cpp' | 'vllm' | 'openai' | 'anthropic';

export interface ModelRequest {
  readonly headers: IncomingHttpHeaders;
  // eslint-disable-next-line @typescript-eslint/no-explicit-any
  readonly body: any;
  readonly response: ServerResponse;
  /** Resolves when the exchange is over, also if the caller hung up. */
  readonly closed: Promise<unknown>;
  say(text: string, ending?: 'refusal' | 'length'): void;
  choose(choice: string): void;
  fail(status: number): void;
}

export type ModelServer = Awaited<ReturnType<typeof startModelServer>>;

/** About 4,096 tokens. */
export const CONTEXT_CHARACTERS = 12_000;

/** What each kind of server answers with a 400: llama.cpp as seen, the others going by their documentation. */
function objection(dialect: Dialect, { headers, body }: ModelRequest): string | undefined {
  if (dialect === 'anthropic') {
    if (!headers['anthropic-version']) return 'anthropic-version is required';
    if (!body.max_tokens) return 'max_tokens is required';
    if (body.temperature !== undefined && body.temperature !== 1) return 'temperature must be 1';
    return body.response_format && 'response_format is unknown';
  }
  if (dialect === 'llama.cpp' && promptLength(body) > CONTEXT_CHARACTERS) return 'exceeds the context';
  // As in vLLM 0.15. Later versions take `none`.
  if (dialect === 'vllm' && body.reasoning_effort === 'none')
    return 'reasoning_effort must be low, medium or high';
  if (dialect !== 'openai') return undefined;
  if (body.max_tokens) return 'use max_completion_tokens';
  if (body.temperature !== undefined && body.temperature !== 1) return 'temperature must be 1';
  const { name, strict, schema } = body.response_format.json_schema;
  const isClosed =
    schema.additionalProperties === false && `${schema.required}` === `${Object.keys(schema.properties)}`;
  return name && (!strict || isClosed) ? undefined : 'invalid json_schema';
}

export const promptLength = ({ messages }) => messages.map(({ content }) => content).join('').length;

function completion(dialect: Dialect, text: string, ending?: 'refusal' | 'length') {
  if (dialect === 'anthropic') {
    return {
      type: 'message',
      role: 'assistant',
      content: [
        { type: 'thinking', thinking: '{"choice":"c1"}' },
        { type: 'text', text },
      ],
      stop_reason: ending === 'length' ? 'max_tokens' : (ending ?? 'end_turn'),
      usage: { input_tokens: 50, output_tokens: 5 },
    };
  }
  const refuses = ending === 'refusal' && dialect === 'openai';
  return {
    object: 'chat.completion',
    choices: [
      {
        index: 0,
        message: refuses
          ? { role: 'assistant', content: null, refusal: text }
          : { role: 'assistant', content: text },
        finish_reason: ending === 'length' ? 'length' : ending && !refuses ? 'content_filter' : 'stop',
      },
    ],
    usage: { prompt_tokens: 50, completion_tokens: 5 },
  };
}

/**
 * A model server on loopback. It leaves a request unanswered unless `onRequest` or the test answers it.
 * A warm-up is kept apart, and answered at once unless `onWarmUp` is replaced.
 */
export async function startModelServer(dialect: Dialect = 'ollama') {
  const path = dialect === 'anthropic' ? '/v1/messages' : '/v1/chat/completions';
  const server = createServer(async (incoming, response) => {
    const send = (status: number, body: object) =>
      void response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    const request: ModelRequest = {
      headers: incoming.headers,
      closed: once(response, 'close'),
      body: await json(incoming).catch(() => ({})),
      response,
      say: (text, ending) => send(200, completion(dialect, text, ending)),
      // llama.cpp's grammar lets a model lay its answer out.
      choose: (choice) =>
        request.say(dialect === 'llama.cpp' ? `{\n  "choice": "${choice}"\n}\n` : JSON.stringify({ choice })),
      fail: (status) => send(status, { error: { message: `refused ${JSON.stringify(incoming.headers)}` } }),
    };
    if (incoming.url !== path) return request.fail(404);
    if (objection(dialect, request)) return request.fail(400);
    if (request.body.messages.at(-1).content.includes(`"message":"${WARM_UP.text}"`)) {
      model.warmUps.push(request);
      return model.onWarmUp(request);
    }
    model.requests.push(request);
    model.onRequest(request);
    server.emit('asked', request);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const model = {
    env: {
      WHICHONE_LLM_PROVIDER: dialect === 'openai' || dialect === 'anthropic' ? dialect : 'openai-compatible',
      WHICHONE_LLM_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
      WHICHONE_LLM_MODEL: 'double',
    },
    requests: [] as ModelRequest[],
    onRequest: (() => undefined) as (request: ModelRequest) => unknown,
    warmUps: [] as ModelRequest[],
    onWarmUp: ((request) => request.choose('c1')) as (request: ModelRequest) => unknown,
    nextRequest: async (): Promise<ModelRequest> => (await once(server, 'asked'))[0],
    close: async () => {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
  return model;
}
