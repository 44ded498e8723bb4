import { GuardedModel } from './guarded-model.js';
import { type Environment, readModelSettings } from './model-settings.js';

/**
 * The model that the `WHICHONE_LLM_*` variables configure, if any. Only its own SDK is loaded.
 *
 * @throws InvalidModelSettings
 */
export async function modelFromEnvironment(env: Environment): Promise<GuardedModel | undefined> {
  const settings = readModelSettings(env);
  if (!settings) return undefined;
  const provider =
    settings.provider === 'anthropic'
      ? (await import('./providers/anthropic.js')).anthropicProvider(settings)
      : (await import('./providers/openai.js')).openAiProvider(settings);
  // Node loads its HTTP client on first use, which must not come out of the first call's deadline.
  await fetch('data:,');
  return new GuardedModel(provider, settings);
}
