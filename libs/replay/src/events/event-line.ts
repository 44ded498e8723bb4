import {
  check,
  EVENT_DATA,
  EVENT_TYPES,
  EventLineHeader,
  InvalidRequest,
  type RecordedEvent,
} from '@whichone/contract';
import type { Settings } from '@whichone/conversation';
import { SCHEMA_VERSION } from '@whichone/engine';

/** One line of an events file: an event as the API shows it, and what else it takes to move a session whole. */
export type EventLine = RecordedEvent & EventLineHeader & { readonly defaults?: Settings };

/**
 * An imported event is there for good, so all that state and the read models rely on is checked first.
 *
 * @throws InvalidRequest
 */
export function checkEventLine(json: unknown): EventLine {
  const line = check(EventLineHeader, json) as EventLine;
  if (line.schemaVersion !== SCHEMA_VERSION) {
    throw new InvalidRequest(
      ['schemaVersion'],
      `is ${line.schemaVersion}, and this release reads ${SCHEMA_VERSION}`,
    );
  }
  if (!EVENT_TYPES.includes(line.type)) throw new InvalidRequest(['type'], 'must be one that we know');
  check(EVENT_DATA[line.type], line.data, ['data']);
  return line;
}
