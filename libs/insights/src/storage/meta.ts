import type { SessionKey } from '@whichone/contract';
import type { Position } from '@whichone/engine';
import type { Counts } from '../tally.js';
import { parseStored } from './parse-stored.js';
import type { Sql } from './sql.js';

export interface Checkpoint {
  readonly position: Position;
  /** The last event that was projected. A log that no longer holds it was restored from a backup. */
  readonly last?: {
    /** With no tenant, as in every release, the key is the id. */
    readonly sessionId: SessionKey;
    readonly revision: number;
    readonly id: string;
    readonly at: string;
  };
}

interface Meta {
  /** The identity of the store. */
  identity: string;
  checkpoint: Checkpoint;
  /** All that was ever counted, erased sessions included. */
  totals: Counts;
  /** While a rebuild is catching up: the totals from before it, which the new ones must not be below. */
  formerTotals: Counts;
  /** How much of `texts` has been overwritten since the file was last compacted. */
  blankBytes: number;
}

export function readMeta<Key extends keyof Meta>(sql: Sql, key: Key): Meta[Key] | undefined {
  const row = sql.get<{ json: string }>('SELECT json FROM meta WHERE key = ?', key);
  return row && (parseStored(row.json) as Meta[Key]);
}

export function writeMeta<Key extends keyof Meta>(sql: Sql, key: Key, value: Meta[Key]): void {
  sql.run('REPLACE INTO meta VALUES (?, ?)', key, JSON.stringify(value));
}
