import { setImmediate as nextTick } from 'node:timers/promises';
import type { Sql } from '../storage/sql.js';
import type { Conditions } from './conditions.js';
import type { Period } from './period.js';

/** Most pages are filled from the first slice, so that is small. */
const ROWS_A_SLICE = { first: 256, most: 4096 };

/** A way through rows that an index gives in the order of time. */
export interface Path {
  readonly source: string;
  /** Only what the index itself can answer. */
  readonly where: Conditions;
  /** How a row's time is read, bounded by two values, and sorted by. By default through `t.at`. */
  readonly clock?: Clock;
}

export interface Clock {
  readonly at: string;
  readonly within: string;
  readonly newestFirst: string;
}

const PLAIN: Clock = { at: 't.at', within: 't.at >= ? AND t.at < ?', newestFirst: 't.at DESC' };

/**
 * Cuts a period into parts that are quick to scan, newest first, and lets other work run between them. A long
 * query then holds up neither the projection nor other queries.
 */
export async function* slices(sql: Sql, path: Path, { from, to }: Period): AsyncGenerator<Period, void> {
  const { source, where, clock = PLAIN } = path;
  const cut = `SELECT ${clock.at} AS at FROM ${source} WHERE ${where.text} AND ${clock.within}
    ORDER BY ${clock.newestFirst} LIMIT 1 OFFSET ?`;
  for (let rows = ROWS_A_SLICE.first; from < to; rows = Math.min(2 * rows, ROWS_A_SLICE.most)) {
    const start = sql.get<{ at: number }>(cut, ...where.values, from, to, rows)?.at ?? from;
    yield { from: start, to };
    to = start;
    if (from < to) await nextTick();
  }
}
