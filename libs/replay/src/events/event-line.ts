import type { Settings } from '@whichone/conversation';
import type { Envelope, RecordedEvent } from '@whichone/engine';

/** One line of an events file: an event as the API shows it, and what else it takes to move a session whole. */
export type EventLine = RecordedEvent & {
  readonly sessionId: string;
  /** On the first event of a keyed write's append. */
  readonly idempotency?: Envelope['idempotency'];
  /** On `SessionStarted`, which itself has only their hash. */
  readonly defaults?: Settings;
  /** On the last line, so that a file cut between two lines is known to be cut. */
  readonly endsExport?: true;
};
