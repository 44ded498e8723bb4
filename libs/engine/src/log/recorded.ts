import {
  type ConversationEvent,
  type RecordedEvent,
  type SessionKey,
  sessionOfKey,
  type SessionRef,
} from '@whichone/contract';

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

export type { RecordedEvent };

/** One whole append, in today's schema. */
export interface RecordedAppend extends SessionRef {
  readonly key: SessionKey;
  readonly envelope: Envelope;
  readonly events: readonly RecordedEvent[];
}

export type IdentifiedEvent = ConversationEvent & { readonly id: string };

/** Gives events their places in a session, from `firstRevision` on. */
export function recordedAppend(
  key: SessionKey,
  firstRevision: number,
  envelope: Envelope,
  events: readonly IdentifiedEvent[],
): RecordedAppend {
  const { schemaVersion, commandId, turn, at, traceparent } = envelope;
  return {
    key,
    ...sessionOfKey(key),
    envelope,
    events: events.map(
      ({ id, type, data }, index) =>
        ({
          id,
          type,
          revision: firstRevision + index,
          turn,
          at,
          data,
          schemaVersion,
          commandId,
          endsAppend: index === events.length - 1,
          ...(traceparent !== undefined && { traceparent }),
        }) as RecordedEvent,
    ),
  };
}

export const firstRevisionOf = ({ events }: RecordedAppend): number => (events[0] as RecordedEvent).revision;

export const lastRevisionOf = (append: RecordedAppend): number =>
  firstRevisionOf(append) + append.events.length - 1;

/** Whether the append stands in place of all that came before it. */
export const isPurge = ({ events }: RecordedAppend): boolean =>
  events[0]?.type === 'SessionErased' || events[0]?.type === 'SessionExpired';
