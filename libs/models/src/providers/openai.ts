import OpenAI from 'openai';
import type { ModelSettings } from '../model-settings.js';
import { guardedFetch } from './guarded-fetch.js';
import { type Completion, MAX_TOKENS, NO_KEY, type Provider } from './provider.js';

/** OpenAI, and the servers that copy its chat completions: Ollama, llama.cpp, vLLM. */
export function openAiProvider({ provider, url, model, apiKey }: ModelSettings): Provider {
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
  const sampling =
    provider === 'openai'
      ? { max_completion_tokens: MAX_TOKENS }
      : { max_tokens: MAX_TOKENS, temperature: 0 };

  return async ({ system, user, schema }, signal) => {
    const { choices, usage } = await client.chat.completions.create(
      {
        model,
        messages: [
          { role: 'system', content: system },
          { role: 'user', content: user },
        ],
        response_format: { type: 'json_schema', json_schema: { name: 'choice', strict: true, schema } },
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
}

function cutShortBy({ message, finish_reason }: OpenAI.ChatCompletion.Choice): Completion['cutShort'] {
  if (message.refusal || finish_reason === 'content_filter') return 'refusal';
  return finish_reason === 'length' ? 'token_limit' : undefined;
}
