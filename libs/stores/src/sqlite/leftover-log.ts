import { openSync, readSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { StoreUnusable } from '@whichone/engine/ports';
import Sqlite from 'better-sqlite3';
import { faultsIn } from './integrity.js';

/** The byte of a database's header that is 2 if it has a write-ahead log. In a backup it is 1. */
const JOURNAL_MODE_OFFSET = 18;

/**
 * A crash leaves the newest commits in a write-ahead log, which SQLite applies to whatever file it next finds
 * beside it. This looks before SQLite does, and changes neither file.
 *
 * @param thorough also reads the whole database, which tells a copy that our own backup did not make
 * @throws StoreUnusable if the log was written for another file than the one at `path`
 */
export function assertOwnsItsLog(path: string, thorough: boolean): void {
  const log = statSync(`${path}-wal`, { throwIfNoEntry: false });
  if (!log?.size) return;
  const file = statSync(path, { throwIfNoEntry: false });
  const name = basename(path);
  if (!file?.size) {
    throw new StoreUnusable(
      `${path} is ${file ? 'empty' : 'missing'}, but its write-ahead log is there: put ${name} back, restore a backup in an empty folder, or to start afresh on purpose, move this folder away`,
    );
  }
  const changedLater = file.ctimeMs >= log.mtimeMs;
  if (changedLater && (!expectsLog(path) || (thorough && isMalformed(path)))) {
    throw new StoreUnusable(
      `${path} does not fit the write-ahead log beside it: if it is a restored backup, delete ${name}-wal and ${name}-shm, which the file before it left; if not, it is damaged`,
    );
  }
}

function expectsLog(path: string): boolean {
  const mode = Buffer.alloc(1);
  // Never closed: that would drop the locks of every connection that this process has to the file.
  readSync(openSync(path, 'r'), mode, 0, 1, JOURNAL_MODE_OFFSET);
  return mode[0] === 2;
}

function isMalformed(path: string): boolean {
  // A connection that may write would move the log into the file as it closes.
  const db = new Sqlite(path, { readonly: true });
  try {
    return faultsIn(db).length > 0;
  } finally {
    db.close();
  }
}
