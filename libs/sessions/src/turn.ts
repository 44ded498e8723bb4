import type { Outcome, Pills } from '@whichone/conversation';
import type { RecordedEvent } from './recorded.js';

/** The answer to every write. */
export interface Turn {
  readonly sessionId: string;
  readonly turn: number;
  readonly revision: number;
  readonly outcome: Outcome;
  readonly reply: string | null;
  readonly pills: Pills | null;
  readonly rule: string;
  /** All that the write appended: around a model call, both appends. */
  readonly events: readonly RecordedEvent[];
}
