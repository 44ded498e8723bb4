import { type EventData, jsonEvent, type JSONType, type RecordedEvent } from '@eventstore/db-client';
import type { Append, Commit, StoredEvent } from '@whichone/engine/ports';

export const FORMAT = 1;

export const SESSION_PREFIX = 'whichone_session-';
export const STORE_STREAM = 'whichone_store';
export const PURGES_STREAM = 'whichone_purges';
export const sessionStream = (stream: string): string => SESSION_PREFIX + stream;
export const snapshotStream = (stream: string): string => `whichone_snapshot-${stream}`;
export const documentStream = (key: string): string => `whichone_document-${key}`;

/** An event's metadata: its place in its append. The first also has what the append's events share. */
export interface Part {
  readonly index: number;
  readonly count: number;
  readonly shared?: object;
  /** The stream's earlier events are to be purged. */
  readonly supplants?: true;
}

export function toEvents({ metadata, events }: Append, supplants: boolean): EventData[] {
  const opening = { shared: metadata, ...(supplants && { supplants }) };
  return events.map(({ id, type, data }, index) => {
    const part: Part = { index, count: events.length, ...(index === 0 && opening) };
    return jsonEvent({ id, type, data: data as JSONType, metadata: part });
  });
}

export function partOf(event: RecordedEvent): Part {
  return event.metadata as unknown as Part;
}

export function endsCommit(event: RecordedEvent): boolean {
  const { index, count } = partOf(event);
  return index === count - 1;
}

/**
 * Puts appends together again from their events. A reader can meet part of one: while it is being indexed, or
 * when a scavenge has taken the rest. Such parts give nothing.
 */
export class Assembler {
  private events: StoredEvent[] = [];
  private metadata: object = {};

  /** The commit that `event` completes. */
  add(event: RecordedEvent): Commit | undefined {
    const { count, shared } = partOf(event);
    if (shared) {
      this.events = [];
      this.metadata = shared;
    }
    this.events.push({ id: event.id, type: event.type, data: event.data as object });
    if (!endsCommit(event)) return undefined;

    const events = this.events.splice(0);
    if (events.length !== count) return undefined;
    const stream = event.streamId.slice(SESSION_PREFIX.length);
    return { stream, firstRevision: Number(event.revision) - count + 1, metadata: this.metadata, events };
  }
}
