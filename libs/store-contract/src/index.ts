import { APPENDING } from './appending.js';
import { Rig, type Checks, type StoreUnderTest } from './rig.js';
import { KEEPING } from './keeping.js';
import { READING } from './reading.js';
import { SUBSCRIBING } from './subscribing.js';
import { SUPPLANTING } from './supplanting.js';

export type { StoreUnderTest };

export interface StoreCheck {
  readonly name: string;
  /** Rejects, with what was wanted and what came, if the store breaks its promise. */
  readonly run: () => Promise<void>;
}

const TOPICS: Readonly<Record<string, Checks>> = {
  appending: APPENDING,
  reading: READING,
  supplanting: SUPPLANTING,
  'snapshots and documents': KEEPING,
  subscribing: SUBSCRIBING,
};

/**
 * What every `EventStore` promises, as checks for any test runner. Run them one at a time.
 *
 * @example
 * for (const { name, run } of storeContract({ open, farPosition: '999999999' })) test(name, run);
 */
export function storeContract(subject: StoreUnderTest): StoreCheck[] {
  return Object.entries(TOPICS).flatMap(([topic, checks]) =>
    Object.entries(checks).map(([name, check]) => ({
      name: `${topic}: ${name}`,
      run: () => Rig.run(subject, check),
    })),
  );
}
