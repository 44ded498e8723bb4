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
export function lockFolder(folder: string): () => void {
  const path = join(folder, 'read-models.lock');
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  if (statSync(path, { throwIfNoEntry: false })?.size) rmSync(path);
  const db = new Sqlite(path, { timeout: 0 });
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
