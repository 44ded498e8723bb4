import { StoreUnavailable } from '@whichone/engine/ports';
import type { Database } from 'better-sqlite3';
import { DamagedStore, messageOf } from '../errors.js';

/**
 * Whether SQLite itself raised `error`, with a code that starts with `code`. `instanceof` cannot tell: the addon
 * keeps the error class of the first context that loaded it.
 */
export function isSqliteError(error: unknown, code = 'SQLITE_'): boolean {
  return String((error as { code?: unknown } | null)?.code).startsWith(code);
}

export function isCorruption(error: unknown): boolean {
  return isSqliteError(error, 'SQLITE_CORRUPT') || isSqliteError(error, 'SQLITE_NOTADB');
}

/** The next read goes to the file, which may have been damaged or mended behind SQLite's back. */
export function forgetPages(db: Database): void {
  db.pragma('shrink_memory');
}

/** Does `work` at once, and gives SQLite's failures as the store's. */
export function withStoreErrors<Result>(db: Database, work: () => Result): Promise<Result> {
  return new Promise((resolve) => {
    if (!db.open) throw new StoreUnavailable('the store is closed');
    try {
      resolve(work());
    } catch (cause) {
      if (!isSqliteError(cause)) throw cause;
      if (!isCorruption(cause)) throw new StoreUnavailable(`SQLite: ${messageOf(cause)}`, { cause });
      forgetPages(db);
      throw new DamagedStore(`SQLite: ${messageOf(cause)}`, { cause });
    }
  });
}
