import type { SessionKey } from '@whichone/contract';
import { BUILT_IN_SETTINGS } from '@whichone/conversation';
import { type SessionLog, Sessions } from '@whichone/engine';
import { heldIn, Insights, isFolderOwned, ReadModelsUnavailable } from '@whichone/insights';
import { eraseSessions } from '@whichone/replay';
import { UsageError } from '../exit.js';

const PATIENCE_MS = 60 * 60_000;

/** Erases the sessions from the log, and from the read models in `folder` unless a running server sees to those. */
export async function eraseEverywhere(
  log: SessionLog,
  folder: string,
  keys: readonly SessionKey[],
): Promise<number> {
  const sessions = new Sessions(log, { settings: BUILT_IN_SETTINGS });
  const erased = await eraseSessions(sessions, keys).finally(() => sessions.close());
  const hasReadModels = heldIn(folder)?.identity === (await log.identity());
  if (!hasReadModels || isFolderOwned(folder, 0)) return erased;

  const insights = new Insights(log, folder);
  try {
    await insights.caughtUp(PATIENCE_MS);
    return erased;
  } catch (error) {
    if (!(error instanceof ReadModelsUnavailable)) throw error;
    throw new UsageError(
      `the sessions are gone from the log, but not yet from the read models: ${error.message}`,
    );
  } finally {
    await insights.close();
  }
}
