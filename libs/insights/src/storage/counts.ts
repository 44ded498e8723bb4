// The figures, added up ahead of any query.
//
// A batch only appends its changes to `recent_counts`, and they are rolled up into the buckets of `counts` now and
// then. With many tenants, rewriting each one's buckets in every batch would cost more than deciding their turns.
import { type Counts, Tally } from '../tally.js';
import { parseStored } from './parse-stored.js';
import { ALL_TIME, DAY, HOUR, MINUTE, type Segment, startOf } from './schema.js';
import type { Sql } from './sql.js';

/** The lengths of the buckets, longest first. */
export const COUNT_SPANS = [ALL_TIME, DAY, HOUR, MINUTE] as const;

export type StoredCounts = Segment & { readonly tally: string };

/** A tally for each segment and each stretch of `span`. */
export class Buckets {
  private readonly buckets = new Map<string, Segment & { readonly tally: Tally }>();

  constructor(readonly span = MINUTE) {}

  tallyOf({ at, tenant, tags, locale }: Segment): Tally {
    const start = startOf(at, this.span);
    const key = `${start} ${tenant} ${tags} ${locale}`;
    let bucket = this.buckets.get(key);
    if (!bucket) this.buckets.set(key, (bucket = { at: start, tenant, tags, locale, tally: new Tally() }));
    return bucket.tally;
  }

  values(): Iterable<Segment & { readonly tally: Tally }> {
    return this.buckets.values();
  }
}

/** @returns the sum of the changes */
export function appendCounts(sql: Sql, changes: Buckets): Counts {
  const sum = new Tally();
  for (const { at, tenant, tags, locale, tally } of changes.values()) {
    if (tally.isEmpty) continue;
    sum.addTally(tally);
    sql.run(
      'INSERT INTO recent_counts VALUES (?, ?, ?, ?, ?)',
      at,
      tenant,
      tags,
      locale,
      JSON.stringify(tally),
    );
  }
  return sum.toJSON();
}

export const hasRecentCounts = (sql: Sql): boolean => sql.get('SELECT 1 FROM recent_counts') !== undefined;

/** It must run in a transaction. */
export function rollUpCounts(sql: Sql): void {
  const minutes = new Buckets();
  for (const recent of sql.each<StoredCounts>('SELECT * FROM recent_counts'))
    minutes.tallyOf(recent).addAll(parseStored(recent.tally) as Counts);
  sql.run('DELETE FROM recent_counts');
  for (const span of COUNT_SPANS) {
    const changes = new Buckets(span);
    for (const minute of minutes.values()) changes.tallyOf(minute).addTally(minute.tally);
    for (const { at, tenant, tags, locale, tally } of changes.values())
      addToBucket(sql, [span, at, tenant, tags, locale], tally);
  }
}

function addToBucket(sql: Sql, key: readonly unknown[], tally: Tally): void {
  const stored = sql.get<{ id: number; tally: string }>(
    'SELECT rowid AS id, tally FROM counts WHERE (span, at, tenant, tags, locale) = (?, ?, ?, ?, ?)',
    ...key,
  );
  if (stored) tally.addAll(parseStored(stored.tally) as Counts);
  if (tally.isEmpty) sql.run('DELETE FROM counts WHERE rowid = ?', stored?.id ?? null);
  else if (stored) sql.run('UPDATE counts SET tally = ? WHERE rowid = ?', JSON.stringify(tally), stored.id);
  else sql.run('INSERT INTO counts VALUES (?, ?, ?, ?, ?, ?)', ...key, JSON.stringify(tally));
}
