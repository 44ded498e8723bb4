import { type EventData, jsonEvent, type JSONType, type RecordedEvent } from '@eventstore/db-client';
import type { Append, Commit, Damage, StoredEvent } from '@whichone/engine/ports';

export const FORMAT = 1;

const TOMBSTONE = '$streamDeleted';

export const SESSION_PREFIX = 'whichone_session-';
export const STORE_STREAM = 'whichone_store';
export const PURGES_STREAM = 'whichone_purges';
export const PROBE_STREAM = 'whichone_probe';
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

/** Nothing for an event that is not ours, such as the tombstone that the server writes, which has no metadata. */
export function partOf({ metadata }: RecordedEvent): Part | undefined {
  const { index = NaN, count = NaN } = (metadata ?? {}) as Partial<Part>;
  return index >= 0 && index < count ? (metadata as unknown as Part) : undefined;
}

/** An event that is not ours stands alone. */
export function endsCommit(event: RecordedEvent): boolean {
  const part = partOf(event);
  return !part || part.index === part.count - 1;
}

export function deletionOf(stream: string): Damage {
  return { stream, revision: 0, cause: 'its stream was deleted in EventStoreDB' };
}

export const isDamage = (read: Commit | Damage): read is Damage => 'cause' in read;

/**
 * Puts appends together again from their events. A reader can meet part of one: while it is being indexed, or
 * when a scavenge has taken the rest. Such parts give nothing.
 */
export class Assembler {
  private events: StoredEvent[] = [];
  private metadata: object = {};

  /** The commit that `event` completes, or why there is none. */
  add(event: RecordedEvent): Commit | Damage | undefined {
    const stream = event.streamId.slice(SESSION_PREFIX.length);
    const revision = Number(event.revision);
    if (event.type === TOMBSTONE) return deletionOf(stream);
    const part = partOf(event);
    if (!part) return { stream, revision, cause: 'its event was not written by Whichone' };

    if (part.shared) {
      this.events = [];
      this.metadata = part.shared;
    }
    this.events.push({ id: event.id, type: event.type, data: event.data as object });
    if (!endsCommit(event)) return undefined;

    const events = this.events.splice(0);
    if (events.length !== part.count) return undefined;
    // The client hands over as text what it cannot parse.
    if (events.some(({ data }) => typeof data !== 'object'))
      return { stream, revision, cause: 'its commit is not valid JSON' };
    return { stream, firstRevision: revision - part.count + 1, metadata: this.metadata, events };
  }
}
