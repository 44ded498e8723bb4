import { AppendTooLarge, DamagedStream, MAX_APPEND_BYTES, RevisionConflict } from './store-errors.js';
import type { Append, Commit, EventStore } from './event-store.js';

const LONGEST_UTF8_OF_A_CODE_UNIT = 3;

type Body = [metadata: object, events: [id: string, type: string, data: object][]];

/** An append as one row of a table. */
export interface Row {
  readonly stream: string;
  readonly lastRevision: number;
  readonly body: string;
}

/**
 * `JSON.stringify` escapes NUL and lone surrogates, so any database's text type can hold the result.
 *
 * @throws AppendTooLarge
 */
export function encodeAppend({ metadata, events }: Append): string {
  if (events.length === 0) throw new RangeError('an append needs at least one event');
  const body = JSON.stringify([
    metadata,
    events.map(({ id, type, data }) => [id, type, data]),
  ] satisfies Body);
  if (body.length * LONGEST_UTF8_OF_A_CODE_UNIT <= MAX_APPEND_BYTES) return body;
  const bytes = new TextEncoder().encode(body).length;
  if (bytes > MAX_APPEND_BYTES) throw new AppendTooLarge(bytes);
  return body;
}

/** @throws DamagedStream */
export function decodeRow({ stream, lastRevision, body }: Row): Commit {
  const damaged = (cause: string): Error => new DamagedStream({ stream, revision: lastRevision, cause });
  let json: unknown;
  try {
    json = JSON.parse(body);
  } catch {
    throw damaged('its commit is not valid JSON');
  }
  if (!isBody(json)) throw damaged('its commit is not a list of events');
  const [metadata, events] = json;
  return {
    stream,
    firstRevision: lastRevision - events.length + 1,
    metadata,
    events: events.map(([id, type, data]) => ({ id, type, data })),
  };
}

const isObject = (value: unknown): boolean => typeof value === 'object' && value !== null;

function isBody(json: unknown): json is Body {
  if (!Array.isArray(json)) return false;
  const [metadata, events] = json as unknown[];
  return isObject(metadata) && Array.isArray(events) && events.length > 0 && events.every(isEvent);
}

function isEvent(json: unknown): boolean {
  return (
    Array.isArray(json) && typeof json[0] === 'string' && typeof json[1] === 'string' && isObject(json[2])
  );
}

/**
 * Tells why an append found its place taken: it may have been stored by an earlier try.
 *
 * @throws RevisionConflict if something else is there
 */
export async function assertResend(
  store: EventStore,
  stream: string,
  expectedRevision: number,
  append: Append,
): Promise<void> {
  const [stored] = await store.read(stream, expectedRevision, 1);
  const same =
    stored?.firstRevision === expectedRevision + 1 &&
    stored.events.length === append.events.length &&
    stored.events.every(({ id }, index) => id === append.events[index]?.id);
  if (!same) throw new RevisionConflict(stream, expectedRevision);
}
