// Whether read models came from the log that is there now, and what becomes of them if they must be replaced.
import { DamagedSession, firstRevisionOf, type SessionLog } from '@whichone/engine';
import { LogLost, ReadModelsInvalid } from '../errors.js';
import type { Checkpoint } from '../storage/meta.js';
import { heldIn } from '../storage/peek.js';
import { ReadModels } from '../storage/read-models.js';
import { type Counts, Tally } from '../tally.js';

interface Origin {
  readonly identity: string | undefined;
  readonly checkpoint: Checkpoint | undefined;
}

export const restored = (): Error => new ReadModelsInvalid('the store was restored to an earlier state');

/**
 * A restored log may have grown past the checkpoint again, so its length proves nothing.
 *
 * @throws ReadModelsInvalid
 */
export async function assertSameLog(log: SessionLog, { identity, checkpoint }: Origin): Promise<void> {
  if ((await log.identity()) !== identity) throw new ReadModelsInvalid('they were built from another store');
  const last = checkpoint?.last;
  if (!last) return;
  try {
    const [append] = await log.read(last.sessionId, last.revision - 1, 1);
    const purgedSince = append && firstRevisionOf(append) > last.revision;
    if (!purgedSince && append?.events.at(-1)?.id !== last.id) throw restored();
  } catch (error) {
    // That says nothing of the rest of the log.
    if (!(error instanceof DamagedSession)) throw error;
  }
}

/**
 * Puts empty read models in the place of a folder's. The log no longer holds what erased sessions added to the
 * totals, so those are carried over, from a file of any version, if it counted this same log.
 *
 * @param remembered totals that were read before the file became unreadable
 * @param wasEmpty the log was, when the read models were first found beside it
 * @throws LogLost
 */
export async function replaceReadModels(
  log: SessionLog,
  folder: string,
  remembered: Counts = {},
  wasEmpty = false,
): Promise<ReadModels> {
  const identity = await log.identity();
  const held = heldIn(folder);
  if (held?.turns && (wasEmpty || (await isEmpty(log)))) throw new LogLost(folder, held.turns);
  const salvaged = held && (await isSameLog(log, held)) ? held.totals : {};
  ReadModels.discard(folder);
  return ReadModels.open(folder, identity, new Tally(remembered).raiseTo(salvaged).toJSON());
}

async function isSameLog(log: SessionLog, origin: Origin): Promise<boolean> {
  try {
    await assertSameLog(log, origin);
    return true;
  } catch (error) {
    if (error instanceof ReadModelsInvalid) return false;
    throw error;
  }
}

async function isEmpty(log: SessionLog): Promise<boolean> {
  const keys = log.sessionKeys();
  const { done = false } = await keys.next();
  await keys.return();
  return done;
}
