import { setImmediate as nextTick } from 'node:timers/promises';
import type { Sql } from '../storage/sql.js';
import type { Period } from './conditions.js';

const ROWS_A_SLICE = 5000;

/**
 * Cuts a period into parts that are quick to scan, newest first, and lets other work run between them. A long
 * query then holds up neither the projection nor other queries.
 *
 * @param times a query for the `at` of the rows, with a WHERE clause that the period can be added to
 */
export async function* slices(sql: Sql, times: string, { from, to }: Period): AsyncGenerator<Period, void> {
  const cut = `${times} AND at >= ? AND at < ? ORDER BY at DESC LIMIT 1 OFFSET ${ROWS_A_SLICE}`;
  while (from < to) {
    const start = sql.get<{ at: number }>(cut, from, to)?.at ?? from;
    yield { from: start, to };
    to = start;
    if (from < to) await nextTick();
  }
}

export const timesOf = (table: string, where = 'true'): string => `SELECT at FROM ${table} WHERE ${where}`;
