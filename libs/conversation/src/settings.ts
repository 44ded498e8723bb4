import { CAPABILITIES, REPLIES } from '@whichone/language';
import type { Option } from './option.js';

export interface Policy {
  readonly pausedOrdinals: 'always' | 'grace';
  readonly pausedTurns: number | null;
  readonly afterStop: 'close' | 'discard';
  readonly softActiveTurns: number | null;
}

export interface Capability {
  readonly id: string;
  readonly verbs: readonly string[];
}

export type WordingKey = keyof typeof REPLIES;
export type Wording = Readonly<Record<WordingKey, string>>;

/** What `PUT /config` and the server's config file can say. */
export interface Configuration {
  readonly userId?: string;
  readonly tags?: Readonly<Record<string, string>>;
  readonly policy?: Partial<Policy>;
  readonly capabilities?: readonly Capability[];
  readonly catalog?: readonly Option[];
  readonly wording?: Partial<Wording>;
}

/** A configuration with nothing left out. */
export interface Settings extends Configuration {
  readonly tags: Readonly<Record<string, string>>;
  readonly policy: Policy;
  readonly capabilities: readonly Capability[];
  readonly catalog: readonly Option[];
  readonly wording: Wording;
}

/** What a session starts from. It records the hash, and keeps these defaults for life. */
export interface Defaults {
  readonly hash: string;
  readonly settings: Settings;
}

export const BUILT_IN_SETTINGS: Settings = {
  tags: {},
  policy: { pausedOrdinals: 'always', pausedTurns: null, afterStop: 'close', softActiveTurns: 2 },
  capabilities: CAPABILITIES,
  catalog: [],
  wording: REPLIES,
};

/** A given key replaces that of `base`, but `policy` and `wording` take what they leave out from it. */
export function configure(base: Settings, given: Configuration): Settings {
  return {
    ...base,
    ...given,
    policy: given.policy ? { ...base.policy, ...given.policy } : base.policy,
    wording: given.wording ? { ...base.wording, ...given.wording } : base.wording,
  };
}

export function settingsOf(state: { readonly configuration: Configuration }, defaults: Defaults): Settings {
  return configure(defaults.settings, state.configuration);
}
