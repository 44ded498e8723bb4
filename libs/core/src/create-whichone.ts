import { check, Configuration, TenantName } from '@whichone/contract';
import { BUILT_IN_SETTINGS, configure } from '@whichone/conversation';
import { type EventStore, type GroundingModel, MemoryStore, SessionLog, Sessions } from '@whichone/engine';
import type { Pack } from '@whichone/language';
import { guarded } from './guarded-model.js';
import { languagesOf } from './languages-of.js';
import { LocalSession, type Session } from './local-session.js';
import { asSent, problemOf } from './wire.js';

export interface WhichoneOptions {
  /** The defaults of new sessions, as `session.configure` takes them. */
  readonly config?: Configuration;
  /** Languages besides English, such as the export of `whichone-core/locales/es`. A second pack of a locale extends the first. */
  readonly locales?: readonly Pack[];
  /** By default a `MemoryStore`, which forgets. Whoever opens a store closes it. */
  readonly store?: EventStore;
  /** For descriptions that no rule can match. */
  readonly model?: GroundingModel;
  /** Milliseconds since the epoch. */
  readonly now?: () => number;
  /** The space that the sessions are in, in a store that the service shares. */
  readonly tenant?: string;
}

export interface Whichone {
  /** A session starts with its first write. */
  session(id: string): Session;
  /** Finishes the writes that are under way, ends every `follow`, and takes no more writes. */
  close(): Promise<void>;
}

/**
 * Whichone in this process. It starts nothing until it is used, so it can be made as a module loads.
 *
 * @example
 * const session = createWhichone().session('s1');
 * await session.showOptions({ options: [{ id: 't', label: 'Tea' }, { id: 'c', label: 'Coffee' }] });
 * const { outcome } = await session.say('the second one');
 * @throws ProblemError for a bad `config` or `tenant`
 * @throws BadPack for a fault in one of `locales`
 */
export function createWhichone(options: WhichoneOptions = {}): Whichone {
  const { store = new MemoryStore(), locales = [], model, now } = options;
  if ('then' in store) throw new TypeError('store is a promise: await it first');
  const { config, tenant } = checked(options);
  const languages = languagesOf(locales);
  const log = new SessionLog(store);
  const settings = configure(BUILT_IN_SETTINGS, config);
  const sessions = new Sessions(log, { settings, languages, model: model && guarded(model), now });
  return {
    session: (sessionId) => new LocalSession({ sessions, log, languages }, { tenant, sessionId }),
    close: () => sessions.close(),
  };
}

function checked({ config = {}, tenant }: WhichoneOptions): { config: Configuration; tenant: string | null } {
  try {
    return {
      config: check(Configuration, asSent(config), ['config']),
      tenant: tenant === undefined ? null : check(TenantName, tenant, ['tenant']),
    };
  } catch (error) {
    throw problemOf(error);
  }
}
