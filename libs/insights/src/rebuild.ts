import type { SessionDamage, SessionLog } from '@whichone/engine';
import { messageOf, ReadModelsUnavailable } from './errors.js';
import { replaceReadModels } from './projection/lineage.js';
import { Projection } from './projection/projection.js';
import { damageIn } from './queries/damage.js';
import { lockFolder } from './storage/folder-lock.js';
import type { ReadModels } from './storage/read-models.js';

export interface Rebuilt {
  readonly sessions: number;
  readonly turns: number;
  /** The sessions that were set aside. */
  readonly damaged: readonly SessionDamage[];
}

/** Is told how many events have been read. */
type OnProgress = (events: number) => void;

/**
 * Builds the read models in `folder` from the whole log. If it is interrupted, the server goes on from there.
 *
 * @throws ReadModelsUnavailable if another process owns them, the folder cannot be written, or the log was lost
 */
export async function rebuild(log: SessionLog, folder: string, onProgress?: OnProgress): Promise<Rebuilt> {
  let unlock: (() => void) | undefined;
  let models: ReadModels | undefined;
  try {
    unlock = lockFolder(folder);
    models = await replaceReadModels(log, folder);
    await catchUp(new Projection(log, models), onProgress);
    models.scrub();
    const size = models.sql.get('SELECT count(*) AS sessions, total(turns) AS turns FROM sessions');
    return { ...(size as Omit<Rebuilt, 'damaged'>), damaged: damageIn(models.sql) };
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
