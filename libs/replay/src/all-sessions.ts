import { type Reach, type SessionKey, sessionOfKey } from '@whichone/contract';
import { ErasedSession, type SessionLog, UnknownSession } from '@whichone/engine';
import { openSession, type StoredSession } from './stored-session.js';

/** Most sessions fit one page, so on a remote store the round trips would otherwise set the pace. */
const READ_AHEAD = 8;

/** Every session that the log still holds. */
export async function* allSessions(log: SessionLog, reach: Reach): AsyncGenerator<StoredSession, void> {
  const opening: Promise<StoredSession[]>[] = [];
  for await (const id of log.sessionKeys()) {
    if (reach !== 'every space' && sessionOfKey(id).tenant !== reach.tenant) continue;
    const opened = openIfHeld(log, id);
    // Its failure is thrown when its turn comes.
    opened.catch(() => undefined);
    if (opening.push(opened) > READ_AHEAD) yield* (await opening.shift()) ?? [];
  }
  for (const opened of opening) yield* await opened;
}

async function openIfHeld(log: SessionLog, id: SessionKey): Promise<StoredSession[]> {
  try {
    return [await openSession(log, id)];
  } catch (error) {
    if (error instanceof ErasedSession || error instanceof UnknownSession) return [];
    throw error;
  }
}
