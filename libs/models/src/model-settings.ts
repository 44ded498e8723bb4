const PROVIDERS = ['openai-compatible', 'openai', 'anthropic'] as const;
const REASONING_EFFORTS = ['none', 'minimal', 'low', 'medium', 'high'] as const;

type ReasoningEffort = (typeof REASONING_EFFORTS)[number];
export type ProviderName = (typeof PROVIDERS)[number];
export type Environment = Readonly<Record<string, string | undefined>>;

export interface ModelSettings {
  readonly provider: ProviderName;
  /** With no trailing slash. */
  readonly url: string;
  readonly model: string;
  readonly apiKey: string | undefined;
  readonly timeoutMs: number;
  readonly concurrency: number;
  /** What the server holds for one call: the prompt and the answer. */
  readonly contextTokens: number;
  /** How long the model may go without answering before it is warmed again. 0 never warms it. */
  readonly warmMs: number;
  /** Sent as `reasoning_effort`. */
  readonly reasoning: ReasoningEffort | undefined;
}

/** It never quotes a value, since a key may have been put in the wrong variable. */
export class InvalidModelSettings extends Error {
  override readonly name = 'InvalidModelSettings';

  constructor(setting: string, reason: string) {
    super(`WHICHONE_LLM_${setting} ${reason}`);
  }
}

const HOSTED_URLS: Partial<Record<ProviderName, string>> = {
  openai: 'https://api.openai.com/v1',
  anthropic: 'https://api.anthropic.com/v1',
};

/** Ollama's defaults: a context of 4,096 tokens, and a model unloaded after five idle minutes. */
const OWN_SERVER = { contextTokens: 4096, warmSeconds: 240 };
/** A vendor has nothing to load, but compiles a schema that it has not seen for a day. */
const VENDOR = { contextTokens: 32_768, warmSeconds: 43_200 };

/**
 * Nothing, if no model is configured. A blank variable counts as unset.
 *
 * @throws InvalidModelSettings
 */
export function readModelSettings(env: Environment): ModelSettings | undefined {
  const read = (setting: string): string | undefined => env[`WHICHONE_LLM_${setting}`]?.trim() || undefined;
  const count = (setting: string, fallback: number, least: number, most: number): number => {
    const text = read(setting) ?? String(fallback);
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidModelSettings(setting, `must be a whole number from ${least} to ${most}`);
  };
  const oneOf = <Name extends string>(setting: string, names: readonly Name[]): Name | undefined => {
    const name = names.find((each) => each === read(setting));
    if (name === read(setting)) return name;
    throw new InvalidModelSettings(setting, `must be one of ${names.join(', ')}`);
  };

  const provider = oneOf('PROVIDER', PROVIDERS) ?? 'openai-compatible';
  const defaults = provider === 'openai-compatible' ? OWN_SERVER : VENDOR;
  const tuning = {
    timeoutMs: count('TIMEOUT_MS', 2000, 1, 120_000),
    concurrency: count('CONCURRENCY', 16, 1, 10_000),
    contextTokens: count('CONTEXT_TOKENS', defaults.contextTokens, 1024, 10_000_000),
    warmMs: 1000 * count('WARM_SECONDS', defaults.warmSeconds, 0, 86_400),
    reasoning: oneOf('REASONING', REASONING_EFFORTS),
  };
  if (tuning.reasoning && provider === 'anthropic') {
    throw new InvalidModelSettings('REASONING', 'is not for anthropic, whose API has no reasoning_effort');
  }

  const [model, ownUrl, apiKey] = ['MODEL', 'URL', 'API_KEY'].map(read);
  const url = ownUrl ?? HOSTED_URLS[provider];
  if (!model && !url && !apiKey) return undefined;
  if (!model) throw new InvalidModelSettings('MODEL', 'must name the model to call');
  if (!url) throw new InvalidModelSettings('URL', 'must be the base URL of the server, ending in /v1');
  if (!ownUrl && !apiKey) throw new InvalidModelSettings('API_KEY', `is needed for ${provider}`);
  if (apiKey && !/^[!-~]+$/.test(apiKey)) {
    throw new InvalidModelSettings('API_KEY', 'must be printable ASCII with no spaces');
  }
  return { provider, url: baseUrl(url), model, apiKey, ...tuning };
}

function baseUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') {
    throw new InvalidModelSettings('URL', 'must be an http:// or https:// URL, ending in /v1');
  }
  if (url.username || url.password || url.search || url.hash) {
    throw new InvalidModelSettings(
      'URL',
      'must hold no credentials or query: a key goes in WHICHONE_LLM_API_KEY',
    );
  }
  return url.origin + url.pathname.replace(/\/+$/, '');
}
