import Anthropic from '@anthropic-ai/sdk';
import type { ModelSettings } from '../model-settings.js';
import { guardedFetch } from './guarded-fetch.js';
import { type Completion, MAX_TOKENS, NO_KEY, type Provider, sharedAnswerSchema } from './provider.js';

/** Anthropic's own API, since its OpenAI-compatible one ignores the schema. Newer models reject a temperature. */
export function anthropicProvider({ url, model, apiKey }: ModelSettings): Provider {
  const client = new Anthropic({
    baseURL: url.replace(/\/v1$/, ''),
    apiKey: apiKey ?? NO_KEY,
    // The SDK sends the key as a bearer token, and gateways may know only the older header.
    defaultHeaders: apiKey ? { 'x-api-key': apiKey } : { 'x-api-key': null, authorization: null },
    fetch: guardedFetch,
    maxRetries: 0,
    logLevel: 'off',
    openTelemetry: false,
  });

  return async ({ system, user, candidates }, signal) => {
    const { content, stop_reason, usage } = await client.messages.create(
      {
        model,
        system,
        messages: [{ role: 'user', content: user }],
        output_config: { format: { type: 'json_schema', schema: sharedAnswerSchema(candidates) } },
        max_tokens: MAX_TOKENS,
      },
      { signal },
    );
    return {
      text: content.map((block) => (block.type === 'text' ? block.text : '')).join(''),
      cutShort: cutShortBy(stop_reason),
      inputTokens: usage.input_tokens,
      outputTokens: usage.output_tokens,
    };
  };
}

function cutShortBy(reason: Anthropic.StopReason | null): Completion['cutShort'] {
  if (reason === 'refusal') return 'refusal';
  return reason === 'max_tokens' || reason === 'model_context_window_exceeded' ? 'token_limit' : undefined;
}
