import type { SessionKey } from '@whichone/contract';
import { ErasedSession, type Sessions } from '@whichone/engine';

/** Enough to share a commit, and few enough to leave the store to the chat. */
const AT_ONCE = 16;

/** Erases each whole or not at all, and says how many were not erased already. */
export async function eraseSessions(sessions: Sessions, keys: readonly SessionKey[]): Promise<number> {
  let erased = 0;
  async function erase(key: SessionKey): Promise<void> {
    try {
      await sessions.erase(key);
      erased++;
    } catch (error) {
      if (!(error instanceof ErasedSession)) throw error;
    }
  }
  for (let first = 0; first < keys.length; first += AT_ONCE) {
    await Promise.all(keys.slice(first, first + AT_ONCE).map(erase));
  }
  return erased;
}
