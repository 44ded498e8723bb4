import Sqlite from 'better-sqlite3';
import { type Counts, Tally } from '../tally.js';
import { type Checkpoint, readMeta } from './meta.js';
import { pathIn } from './read-models.js';
import { Sql } from './sql.js';

/** What read models of any version say of themselves. */
export interface Held {
  /** Of the store that they were built from. */
  readonly identity: string;
  readonly turns: number;
  readonly checkpoint: Checkpoint | undefined;
  readonly totals: Counts;
}

/** Looks at a folder's read models without owning or changing them. Nothing if they are missing or unreadable. */
export function heldIn(folder: string): Held | undefined {
  let db: Sqlite.Database | undefined;
  try {
    db = new Sqlite(pathIn(folder), { readonly: true, fileMustExist: true });
    const sql = new Sql(db);
    return {
      identity: readMeta(sql, 'identity') ?? '',
      turns: sql.get<{ turns: number }>('SELECT total(turns) AS turns FROM sessions')?.turns ?? 0,
      checkpoint: readMeta(sql, 'checkpoint'),
      totals: readTotals(sql),
    };
  } catch {
    return undefined;
  } finally {
    db?.close();
  }
}

export const readTotals = (sql: Sql): Counts =>
  new Tally(readMeta(sql, 'totals')).raiseTo(readMeta(sql, 'formerTotals') ?? {}).toJSON();
