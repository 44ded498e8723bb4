import { mkdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { codeOf, ReadModelsUnavailable } from '../errors.js';

/**
 * Makes this process the owner of a folder's read models, until it calls the result or dies. The lock is an
 * open transaction on an empty database, which works on every platform and cannot go stale.
 *
 * @throws ReadModelsUnavailable if another does
 */
export function lockFolder(folder: string, patienceMs = 0): () => void {
  const path = join(folder, 'read-models.lock');
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  if (statSync(path, { throwIfNoEntry: false })?.size) rmSync(path);
  const db = new Sqlite(path, { timeout: patienceMs });
  try {
    db.pragma('journal_mode = MEMORY');
    db.exec('BEGIN EXCLUSIVE');
    return () => db.close();
  } catch (error) {
    db.close();
    if (codeOf(error) !== 'SQLITE_BUSY') throw error;
    throw new ReadModelsUnavailable(
      `a running server or rebuild owns the read models in ${folder}: stop it first`,
    );
  }
}

/** Blocks for up to `patienceMs` while the owner stays. Any other fault is for the next owner to report. */
export function isFolderOwned(folder: string, patienceMs: number): boolean {
  try {
    lockFolder(folder, patienceMs)();
    return false;
  } catch (error) {
    return error instanceof ReadModelsUnavailable;
  }
}
