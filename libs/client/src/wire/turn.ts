import type { SessionEvent } from './events.js';
import type { Pills } from './option.js';
import type { Outcome } from './outcome.js';

/** The answer to every write. */
export interface Turn {
  readonly sessionId: string;
  /** How many messages and clicks the user has made. */
  readonly turn: number;
  /** That of the write's last event. */
  readonly revision: number;
  readonly outcome: Outcome;
  /** What to say to the user, or `null` when it is for the host to speak. */
  readonly reply: string | null;
  readonly pills: Pills | null;
  /** The rule that decided. It is diagnostic: names may change between releases. */
  readonly rule: string;
  readonly events: readonly SessionEvent[];
}
