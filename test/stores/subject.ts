import type { EventStore } from '@whichone/stores';

/** A store under the contract suite. */
export interface Subject {
  /** Opens one more handle on the test's log, which may hold other tests' streams. */
  open(options?: { readOnly: boolean }): Promise<EventStore>;
  /** A well-formed position that the log does not reach. */
  readonly farPosition: string;
  /** Whether a new subscriber still gets purged commits. */
  readonly repeatsPurged?: boolean;
}
