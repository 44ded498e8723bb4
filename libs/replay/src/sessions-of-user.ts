import type { SessionKey, UserRef } from '@whichone/contract';
import { ErasedSession, type SessionLog } from '@whichone/engine';
import { allSessions, refuseDamage } from './all-sessions.js';
import type { StoredSession } from './stored-session.js';

/**
 * Every session that ever had the user's id. It reads the whole space, and so needs no read models.
 *
 * @throws DamagedSession if damage hides whose a session is
 */
export async function findSessionsOfUser(
  log: SessionLog,
  { tenant, userId }: UserRef,
  onProgress?: (sessionsRead: number) => void,
): Promise<SessionKey[]> {
  const found: SessionKey[] = [];
  let read = 0;
  for await (const session of allSessions(log, { tenant }, refuseDamage)) {
    if (await everHad(session, userId)) found.push(session.key);
    onProgress?.(++read);
  }
  return found;
}

async function everHad(session: StoredSession, userId: string): Promise<boolean> {
  try {
    for await (const { events } of session.appends()) {
      for (const { type, data } of events) {
        if (type === 'SessionConfigured' && data.userId === userId) return true;
        if (
          type === 'SessionStarted' &&
          (await session.log.defaults(data.defaultsHash)).settings.userId === userId
        )
          return true;
      }
    }
  } catch (error) {
    if (!(error instanceof ErasedSession)) throw error;
  }
  return false;
}
