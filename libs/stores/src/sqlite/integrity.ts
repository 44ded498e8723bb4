import type { Database } from 'better-sqlite3';
import { messageOf } from '../errors.js';
import { isCorruption } from './failures.js';

const MOST_FAULTS = 10;

/** What SQLite finds wrong with the pages and indexes of a database. It reads them all. */
export function faultsIn(db: Database): string[] {
  try {
    const report = db.prepare<[], string>(`PRAGMA integrity_check(${MOST_FAULTS})`).pluck().all();
    return report
      .flatMap((text) => text.split('\n'))
      .filter((line) => line !== 'ok' && !line.startsWith('***'));
  } catch (error) {
    if (isCorruption(error)) return [messageOf(error)];
    throw error;
  }
}
