import type { SessionLog } from '@whichone/sessions';
import { Projection } from './projection/projection.js';
import type { Counts } from './projection/tally.js';
import { lockFolder } from './storage/folder-lock.js';
import { ReadModels } from './storage/read-models.js';

export interface Rebuilt {
  readonly sessions: number;
  readonly turns: number;
}

/**
 * Builds the read models in `folder` from the whole log. If it is interrupted, the server goes on from there.
 *
 * @param onProgress is told how many events have been read
 * @throws ReadModelsInUse
 */
export async function rebuild(
  log: SessionLog,
  folder: string,
  onProgress?: (events: number) => void,
): Promise<Rebuilt> {
  const unlock = lockFolder(folder);
  let models: ReadModels | undefined;
  try {
    const identity = await log.identity();
    const formerTotals = await salvageTotals(log, folder, identity);
    ReadModels.discard(folder);
    models = ReadModels.open(folder, identity, formerTotals);

    let events = 0;
    for await (const { appends, caughtUp } of new Projection(log, models).follow(
      new AbortController().signal,
    )) {
      for (const append of appends) events += append.events.length;
      onProgress?.(events);
      if (caughtUp) break;
    }
    models.scrub();
    return models.sql.get('SELECT count(*) AS sessions, total(turns) AS turns FROM sessions') as Rebuilt;
  } finally {
    models?.close();
    unlock();
  }
}

/** The log no longer holds what erased sessions added to the totals. A file that is of no use has none to give. */
async function salvageTotals(log: SessionLog, folder: string, identity: string): Promise<Counts> {
  let models: ReadModels | undefined;
  try {
    models = ReadModels.open(folder, identity);
    const projection = new Projection(log, models);
    await projection.verify();
    return projection.totals;
  } catch {
    return {};
  } finally {
    models?.close();
  }
}
