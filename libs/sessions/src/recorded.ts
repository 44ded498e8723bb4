import type { ConversationEvent } from '@whichone/conversation';

/** What the events of one append share. */
export interface Envelope {
  readonly schemaVersion: number;
  /** Both appends around a model call have the same one. */
  readonly commandId: string;
  readonly turn: number;
  readonly at: string;
  readonly traceparent?: string;
  readonly idempotency?: { readonly key: string; readonly requestHash: string };
}

/** An event as the API shows it. */
export type RecordedEvent = ConversationEvent &
  Omit<Envelope, 'idempotency'> & {
    readonly id: string;
    readonly revision: number;
    readonly endsAppend: boolean;
  };

/** One whole append, in today's schema. */
export interface RecordedAppend {
  readonly sessionId: string;
  readonly envelope: Envelope;
  readonly events: readonly RecordedEvent[];
}
