import { sessionOfKey } from '@whichone/contract';
import type { Defaults, Settings } from '@whichone/conversation';
import type { SessionLog } from '../log/session-log.js';
import type { Session } from './session.js';

/** A session keeps the defaults that it started with. The server's are stored before any session names them. */
export class SessionDefaults {
  private readonly stored = new Map<Settings, Promise<Defaults>>();

  constructor(
    private readonly log: SessionLog,
    private readonly settings: Settings,
    private readonly tenants?: ReadonlyMap<string, Settings>,
  ) {}

  of({ id, state }: Session): Promise<Defaults> {
    if (state.defaultsHash !== null) return this.log.defaults(state.defaultsHash);
    const { tenant } = sessionOfKey(id);
    const settings = (tenant !== null && this.tenants?.get(tenant)) || this.settings;
    return this.stored.get(settings) ?? this.store(settings);
  }

  private store(settings: Settings): Promise<Defaults> {
    const storing = this.log.saveDefaults(settings);
    this.stored.set(settings, storing);
    storing.catch(() => this.stored.delete(settings));
    return storing;
  }
}
