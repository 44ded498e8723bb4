import OpenAI from 'openai';
import type { ModelSettings } from '../model-settings.js';
import { causeOf, guardedFetch } from './guarded-fetch.js';
import {
  answerSchema,
  type Completion,
  MAX_TOKENS,
  NO_KEY,
  type Provider,
  sharedAnswerSchema,
} from './provider.js';

/** OpenAI, and the servers that copy its chat completions: Ollama, llama.cpp, vLLM. */
export function openAiProvider({ provider, url, model, apiKey, reasoning }: ModelSettings): Provider {
  const isVendor = provider === 'openai';
  const client = new OpenAI({
    baseURL: url,
    apiKey: apiKey ?? NO_KEY,
    defaultHeaders: apiKey ? {} : { authorization: null },
    adminAPIKey: null,
    organization: null,
    project: null,
    fetch: guardedFetch,
    maxRetries: 0,
    logLevel: 'off',
  });
  // OpenAI's reasoning models reject both `max_tokens` and a temperature. Ollama reads only these.
  const sampling = isVendor
    ? { max_completion_tokens: MAX_TOKENS }
    : { max_tokens: MAX_TOKENS, temperature: 0 };

  const withEffort =
    (effort: ModelSettings['reasoning']): Provider =>
    async ({ system, user, candidates }, signal) => {
      const schema = isVendor ? sharedAnswerSchema(candidates) : answerSchema(candidates);
      const { choices, usage } = await client.chat.completions.create(
        {
          model,
          messages: [
            { role: 'system', content: system },
            { role: 'user', content: user },
          ],
          response_format: { type: 'json_schema', json_schema: { name: 'choice', strict: true, schema } },
          reasoning_effort: effort,
          ...sampling,
        },
        { signal },
      );
      const [choice] = choices;
      if (!choice) throw new TypeError('the response has no choices');
      return {
        text: choice.message.content ?? '',
        cutShort: cutShortBy(choice),
        inputTokens: usage?.prompt_tokens,
        outputTokens: usage?.completion_tokens,
      };
    };

  // Ollama lets a model think unless it is told `none`, a value that vLLM 0.15 answers with a 400.
  if (isVendor || reasoning) return withEffort(reasoning);
  return firstAccepted(withEffort('none'), withEffort(undefined));
}

/** Until the server has accepted one of two forms of request, its refusal of the first leads to the second. */
function firstAccepted(preferred: Provider, plain: Provider): Provider {
  let accepted: Provider | undefined;
  const attempt = async (form: Provider, ...call: Parameters<Provider>): Promise<Completion> => {
    const completion = await form(...call);
    accepted = form;
    return completion;
  };
  return (...call) =>
    accepted?.(...call) ??
    attempt(preferred, ...call).catch((error: unknown) => {
      if (causeOf(error) !== 'bad_request') throw error;
      return attempt(plain, ...call);
    });
}

function cutShortBy({ message, finish_reason }: OpenAI.ChatCompletion.Choice): Completion['cutShort'] {
  if (message.refusal || finish_reason === 'content_filter') return 'refusal';
  return finish_reason === 'length' ? 'token_limit' : undefined;
}
