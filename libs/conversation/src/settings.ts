import type { Capability, Configuration, Option, Policy, Tags, Wording } from '@whichone/contract';

/** A configuration with nothing left out. */
export interface Settings extends Configuration {
  readonly tags: Tags;
  readonly policy: Policy;
  readonly capabilities: readonly Capability[];
  readonly catalog: readonly Option[];
  /** Only the replies that stand in place of the language's own. */
  readonly wording: Partial<Wording>;
}

/** What a session starts from. It records the hash, and keeps these defaults for life. */
export interface Defaults {
  readonly hash: string;
  readonly settings: Settings;
}

export const BUILT_IN_SETTINGS: Settings = {
  tags: {},
  policy: {
    pausedOrdinals: 'always',
    pausedTurns: null,
    afterStop: 'close',
    softActiveTurns: 2,
    whenUnsure: 'ask',
    confirmMinutes: 60,
    earlierLists: false,
    modelPicks: 'select',
  },
  capabilities: [
    { id: 'open', verbs: ['open', 'show', 'view', 'go to'] },
    { id: 'search', verbs: ['search', 'search for', 'find'] },
    { id: 'create', verbs: ['create'] },
    { id: 'explain', verbs: ['explain'] },
  ],
  catalog: [],
  wording: {},
};

/** A given key replaces that of `base`, but `policy` and `wording` take what they leave out from it. */
export function configure(base: Settings, given: Configuration): Settings {
  return {
    ...base,
    ...given,
    // Defaults that an earlier release stored lack the newer keys.
    policy: { ...BUILT_IN_SETTINGS.policy, ...base.policy, ...given.policy },
    wording: given.wording ? { ...base.wording, ...given.wording } : base.wording,
  };
}

/** By defaults, and then by configuration. Every turn asks, and few change the answer. */
const known = new WeakMap<Settings, WeakMap<Configuration, Settings>>();

export function settingsOf(
  { configuration }: { readonly configuration: Configuration },
  { settings: base }: Defaults,
): Settings {
  let configured = known.get(base);
  if (!configured) known.set(base, (configured = new WeakMap()));
  let settings = configured.get(configuration);
  if (!settings) configured.set(configuration, (settings = configure(base, configuration)));
  return settings;
}
