import type { Defaults, Settings, State } from '@whichone/conversation';
import type { SessionLog } from '../log/session-log.js';

/** A session keeps the defaults that it started with. The server's are stored before any session names them. */
export class SessionDefaults {
  private stored: Promise<Defaults> | undefined;

  constructor(
    private readonly log: SessionLog,
    private readonly settings: Settings,
  ) {}

  of({ defaultsHash }: State): Promise<Defaults> {
    if (defaultsHash !== null) return this.log.defaults(defaultsHash);
    return (this.stored ??= this.log.saveDefaults(this.settings).catch((error: unknown) => {
      this.stored = undefined;
      throw error;
    }));
  }
}
