import { LIMITS } from '@whichone/contract';
import { choicesAmong } from '../answer.js';
import type { Prompt } from '../prompt.js';

export interface Completion {
  readonly text: string;
  /** Why the model gave no whole answer, if it did not. */
  readonly cutShort?: 'refusal' | 'token_limit';
  readonly inputTokens?: number;
  readonly outputTokens?: number;
}

/** One question in a provider's own dialect. A call that fails is not retried. */
export type Provider = (prompt: Prompt, signal: AbortSignal) => Promise<Completion>;

/** An answer takes a dozen tokens. The rest is room for a model that reasons first. */
export const MAX_TOKENS = 2048;

/** It holds no text of the user or the host, because providers cache schemas. */
export const answerSchema = (candidates: number): Record<string, unknown> => ({
  type: 'object',
  properties: { choice: { type: 'string', enum: choicesAmong(candidates) } },
  required: ['choice'],
  additionalProperties: false,
});

/** Vendors compile each new schema on first use, which can outlast a deadline. So all lists share one. */
export const sharedAnswerSchema = (candidates: number): Record<string, unknown> =>
  answerSchema(Math.max(candidates, LIMITS.options));

/** An SDK that is given no key looks for one in the environment, so it gets this, and its header is removed. */
export const NO_KEY = 'none';
