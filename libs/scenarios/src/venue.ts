import type { Configuration } from '@whichone/contract';
import type * as Core from '@whichone/core';
import type { Session } from '@whichone/core';

const SESSION = 'scenario';

/** What a scenario decides that no write can. */
export interface Direction {
  readonly defaults: Configuration;
  readonly now: () => number;
  /** Only if a step scripts one. */
  readonly model?: Core.GroundingModel;
}

/** Where a scenario is played. */
export interface Venue {
  readonly session: Session;
  /** The same session, on a replica that has no model. */
  readonly withoutModel: Session;
  close(): Promise<void>;
}

/** A session and a store of the scenario's own, from this source or from an installed package. */
export const inProcess =
  (
    { createWhichone, MemoryStore }: Pick<typeof Core, 'createWhichone' | 'MemoryStore'>,
    locales?: readonly Core.Pack[],
  ) =>
  ({ defaults: config, now, model }: Direction): Venue => {
    // However long the scenario is, none of it may be forgotten.
    const shared = { config, locales, now, store: new MemoryStore({ maxBytes: Number.MAX_SAFE_INTEGER }) };
    const plain = createWhichone(shared);
    const usual = model ? createWhichone({ ...shared, model }) : plain;
    return {
      session: usual.session(SESSION),
      withoutModel: plain.session(SESSION),
      async close() {
        await usual.close();
        await plain.close();
      },
    };
  };

/** A new session that someone else runs, such as the service. It cannot play a scenario that `needsDirection`. */
export const onSession = (session: Session) => (): Venue => ({
  session,
  withoutModel: session,
  close: () => Promise.resolve(),
});
