import {
  chmodSync,
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { StoreUnusable } from '@whichone/engine/ports';
import type { Database } from 'better-sqlite3';
import { messageOf } from '../errors.js';
import { openDatabase } from './database.js';
import { isSqliteError } from './failures.js';
import { faultsIn } from './integrity.js';
import { Scrubber } from './scrubber.js';

/** What is wrong with the file of the store in `folder`, below the level of its streams. */
export function faultsInFile(folder: string): Promise<string[]> {
  return using(folder, 'check', faultsIn);
}

/**
 * Copies the store in `folder` as it is at one moment, also while a server writes to it. `target` appears whole
 * or not at all, and is never overwritten.
 *
 * @returns the size of the copy
 */
export async function backUp(folder: string, target: string): Promise<number> {
  // A write-ahead log that is there would be applied to the copy.
  const inTheWay = [target, `${target}-wal`].find((path) => existsSync(path));
  if (inTheWay) throw new StoreUnusable(`${inTheWay} already exists, and a backup overwrites nothing`);
  await using(folder, 'back up', (db) => {
    mkdirSync(dirname(target), { recursive: true, mode: 0o700 });
    const scratch = mkdtempSync(`${target}.partial-`);
    try {
      const copy = join(scratch, 'copy');
      db.exec('PRAGMA query_only = OFF; PRAGMA secure_delete = ON');
      db.prepare('VACUUM INTO ?').run(copy);
      chmodSync(copy, 0o600);
      sync(copy);
      renameSync(copy, target);
      if (process.platform !== 'win32') sync(dirname(target));
    } finally {
      rmSync(scratch, { recursive: true, force: true });
    }
  });
  return statSync(target).size;
}

/** Gives the space of purged events back to the disk. Nothing else may have the store open. */
export function shrink(folder: string): Promise<{ before: number; after: number }> {
  return using(folder, 'shrink', (db) => {
    lockExclusively(db);
    new Scrubber(db).finish();
    db.pragma('wal_checkpoint(TRUNCATE)');
    const before = statSync(db.name).size;
    // With temporary files in memory, all of the new file would be there first.
    db.pragma('temp_store = FILE');
    db.exec(
      `DELETE FROM commits WHERE last_revision < (SELECT kept_from FROM purges WHERE stream = commits.stream)`,
    );
    db.exec('VACUUM');
    db.pragma('wal_checkpoint(TRUNCATE)');
    return { before, after: statSync(db.name).size };
  });
}

function lockExclusively(db: Database): void {
  try {
    db.exec('PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT');
  } catch (error) {
    if (!isSqliteError(error, 'SQLITE_BUSY')) throw error;
    throw new StoreUnusable(`${db.name} is in use by a server or another program: stop that first`);
  }
}

async function using<Result>(
  folder: string,
  job: 'check' | 'back up' | 'shrink',
  work: (db: Database) => Result,
): Promise<Result> {
  const db = await openDatabase(folder, job === 'shrink' ? 'write' : 'read');
  try {
    return work(db);
  } catch (error) {
    // Only the errors of SQLite and of the file system have codes.
    if (!Object.hasOwn(error as object, 'code')) throw error;
    throw new StoreUnusable(`cannot ${job} ${db.name}: ${messageOf(error)}`);
  } finally {
    db.close();
  }
}

function sync(path: string): void {
  const descriptor = openSync(path, statSync(path).isFile() ? 'r+' : 'r');
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
