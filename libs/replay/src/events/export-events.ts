import type { SessionKey } from '@whichone/contract';
import type { SessionLog } from '@whichone/engine';
import { openIfHeld, refuseDamage } from '../all-sessions.js';
import { visibleJson } from '../visible-json.js';
import type { StoredSession } from '../stored-session.js';
import type { EventLine } from './event-line.js';

/** The session as JSON Lines, an append at a time. */
export async function* exportEvents(session: StoredSession): AsyncGenerator<string, void> {
  for await (const { sessionId, tenant, envelope, events } of session.appends()) {
    let text = '';
    for (const [index, event] of events.entries()) {
      const defaults =
        event.type === 'SessionStarted' ? await session.log.defaults(event.data.defaultsHash) : null;
      const line: EventLine = {
        sessionId,
        tenant: tenant ?? undefined,
        ...event,
        idempotency: index === 0 ? envelope.idempotency : undefined,
        defaults: defaults?.settings,
        endsExport: event.revision >= session.lastRevision ? true : undefined,
      };
      text += `${visibleJson(line)}\n`;
    }
    yield text;
  }
}

/** Those of the sessions that are still held, one after the other. */
export async function* exportSessions(
  log: SessionLog,
  keys: readonly SessionKey[],
): AsyncGenerator<string, void> {
  for (const key of keys)
    for (const session of await openIfHeld(log, key, refuseDamage)) yield* exportEvents(session);
}
