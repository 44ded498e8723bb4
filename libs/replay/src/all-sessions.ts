import { type Reach, type SessionKey, sessionOfKey } from '@whichone/contract';
import {
  DamagedSession,
  ErasedSession,
  type SessionDamage,
  type SessionLog,
  UnknownSession,
} from '@whichone/engine';
import { openSession, type StoredSession } from './stored-session.js';

/** Most sessions fit one page, so on a remote store the round trips would otherwise set the pace. */
const READ_AHEAD = 8;

type OnDamage = (damage: SessionDamage) => void;

/** For a caller to whom a part is worse than nothing. */
export const refuseDamage: OnDamage = (damage) => {
  throw new DamagedSession(damage);
};

/** Every session that the log still holds, but for those that `onDamage` is told of. */
export async function* allSessions(
  log: SessionLog,
  reach: Reach,
  onDamage: OnDamage,
): AsyncGenerator<StoredSession, void> {
  const opening: Promise<StoredSession[]>[] = [];
  for await (const id of log.sessionKeys()) {
    if (reach !== 'every space' && sessionOfKey(id).tenant !== reach.tenant) continue;
    const opened = openIfHeld(log, id, onDamage);
    // Its failure is thrown when its turn comes.
    opened.catch(() => undefined);
    if (opening.push(opened) > READ_AHEAD) yield* (await opening.shift()) ?? [];
  }
  for (const opened of opening) yield* await opened;
}

/** The session, or nothing if it was erased or has expired. */
export async function openIfHeld(
  log: SessionLog,
  id: SessionKey,
  onDamage: OnDamage,
): Promise<StoredSession[]> {
  try {
    return [await openSession(log, id)];
  } catch (error) {
    if (error instanceof DamagedSession) onDamage(error.damage);
    else if (!(error instanceof ErasedSession || error instanceof UnknownSession)) throw error;
    return [];
  }
}
