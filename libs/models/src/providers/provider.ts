import type { Prompt } from '../prompt.js';

export interface Completion {
  readonly text: string;
  /** Why the model gave no whole answer, if it did not. */
  readonly cutShort?: 'refusal' | 'token_limit';
  readonly inputTokens?: number;
  readonly outputTokens?: number;
}

/** One request in a provider's own dialect, never retried. */
export type Provider = (prompt: Prompt, signal: AbortSignal) => Promise<Completion>;

/** An answer takes a dozen tokens. The rest is room for a model that reasons first. */
export const MAX_TOKENS = 2048;

/** An SDK that is given no key looks for one in the environment, so it gets this, and its header is removed. */
export const NO_KEY = 'none';
