import type { ConfigFile } from '@whichone/contract';
import type { Languages } from '@whichone/language';
import type { GroundingModel } from '@whichone/models';
import type { LevelWithSilent } from 'pino';

export interface ServerOptions {
  /** 0 takes any free port. */
  readonly port: number;
  readonly host: string;
  /** The folder of the embedded store and the read models. */
  readonly data: string;
  /** The URL of another store. It may hold a password. */
  readonly store?: string;
  /** `api` leaves out the read models and the console. By default, `all`. */
  readonly role?: 'all' | 'api';
  /** Sessions that were idle for this long are purged. By default they are kept. */
  readonly retainMs?: number;
  /** Writes a second for one session. By default, or with 0, there is no limit. */
  readonly rateLimit?: number;
  /** Requests a second for one tenant. By default, or with 0, there is no limit. */
  readonly tenantRateLimit?: number;
  /** Live streams that one tenant may have open. By default, or with 0, only the server's own bound holds. */
  readonly tenantStreams?: number;
  /** The defaults of new sessions. */
  readonly config?: ConfigFile;
  /** `scope:secret,scope@tenant:secret,…`. Without any, only this machine is served. */
  readonly apiKeys?: string;
  /** By default, the built-in packs. */
  readonly languages?: Languages;
  readonly model?: GroundingModel;
  readonly logLevel?: LevelWithSilent;
}

/** The server cannot start as it was set up. The message is one line, for whoever set it up. */
export class BadSettings extends Error {
  override readonly name = 'BadSettings';
}
