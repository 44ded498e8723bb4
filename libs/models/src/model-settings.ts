const PROVIDERS = ['openai-compatible', 'openai', 'anthropic'] as const;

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

/**
 * Nothing, if no model is configured. A blank variable counts as unset.
 *
 * @throws InvalidModelSettings
 */
export function readModelSettings(env: Environment): ModelSettings | undefined {
  const read = (setting: string): string | undefined => env[`WHICHONE_LLM_${setting}`]?.trim() || undefined;
  const count = (setting: string, fallback: number, most: number): number => {
    const text = read(setting) ?? String(fallback);
    if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most) return Number(text);
    throw new InvalidModelSettings(setting, `must be a whole number from 1 to ${most}`);
  };

  const provider = PROVIDERS.find((name) => name === (read('PROVIDER') ?? 'openai-compatible'));
  if (!provider) throw new InvalidModelSettings('PROVIDER', `must be one of ${PROVIDERS.join(', ')}`);
  const timeoutMs = count('TIMEOUT_MS', 2000, 120_000);
  const concurrency = count('CONCURRENCY', 16, 10_000);

  const [model, ownUrl, apiKey] = ['MODEL', 'URL', 'API_KEY'].map(read);
  const url = ownUrl ?? HOSTED_URLS[provider];
  if (!model && !url && !apiKey) return undefined;
  if (!model) throw new InvalidModelSettings('MODEL', 'must name the model to call');
  if (!url) throw new InvalidModelSettings('URL', 'must be the base URL of the server, ending in /v1');
  if (!ownUrl && !apiKey) throw new InvalidModelSettings('API_KEY', `is needed for ${provider}`);
  if (apiKey && !/^[!-~]+$/.test(apiKey)) {
    throw new InvalidModelSettings('API_KEY', 'must be printable ASCII with no spaces');
  }
  return { provider, url: baseUrl(url), model, apiKey, timeoutMs, concurrency };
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
