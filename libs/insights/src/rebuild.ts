import type { SessionLog } from '@whichone/engine';
import { messageOf, ReadModelsUnavailable } from './errors.js';
import { Projection } from './projection/projection.js';
import type { Counts } from './projection/tally.js';
import { lockFolder } from './storage/folder-lock.js';
import { ReadModels } from './storage/read-models.js';

export interface Rebuilt {
  readonly sessions: number;
  readonly turns: number;
}

/** Is told how many events have been read. */
type OnProgress = (events: number) => void;

/**
 * Builds the read models in `folder` from the whole log. If it is interrupted, the server goes on from there.
 *
 * @throws ReadModelsUnavailable if another process owns them, or the folder cannot be written
 */
export async function rebuild(log: SessionLog, folder: string, onProgress?: OnProgress): Promise<Rebuilt> {
  let unlock: (() => void) | undefined;
  let models: ReadModels | undefined;
  try {
    unlock = lockFolder(folder);
    const identity = await log.identity();
    const formerTotals = await salvageTotals(log, folder, identity);
    ReadModels.discard(folder);
    models = ReadModels.open(folder, identity, formerTotals);
    await catchUp(new Projection(log, models), onProgress);
    models.scrub();
    return models.sql.get('SELECT count(*) AS sessions, total(turns) AS turns FROM sessions') as Rebuilt;
  } catch (error) {
    // Only the errors of SQLite and of the file system have codes.
    if (!Object.hasOwn(error as object, 'code')) throw error;
    throw new ReadModelsUnavailable(`cannot write the read models in ${folder}: ${messageOf(error)}`);
  } finally {
    models?.close();
    unlock?.();
  }
}

async function catchUp(projection: Projection, onProgress?: OnProgress): Promise<void> {
  let events = 0;
  for await (const { appends, caughtUp } of projection.follow(new AbortController().signal)) {
    for (const append of appends) events += append.events.length;
    onProgress?.(events);
    if (caughtUp) return;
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
