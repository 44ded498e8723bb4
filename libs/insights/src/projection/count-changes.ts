import { parseStored } from '../storage/parse-stored.js';
import { MINUTE, type Placed, SPANS } from '../storage/schema.js';
import type { Sql } from '../storage/sql.js';
import { type Counts, Tally } from './tally.js';

interface Bucket {
  readonly span: number;
  readonly at: number;
  readonly tags: number;
  readonly tally: Tally;
}

/** What a batch changes in `counts`. It is gathered in memory, so each bucket is written once. */
export class CountChanges {
  private readonly minutes = new Map<string, Bucket>();

  tallyOf(row: Placed): Tally {
    return bucketIn(this.minutes, MINUTE, row).tally;
  }

  /** @returns the sum of the changes */
  save(sql: Sql): Counts {
    const sum = new Tally();
    const buckets = new Map<string, Bucket>();
    for (const minute of this.minutes.values()) {
      const counts = minute.tally.toJSON();
      sum.addAll(counts);
      for (const span of SPANS) bucketIn(buckets, span, minute).tally.addAll(counts);
    }
    for (const bucket of buckets.values()) saveBucket(sql, bucket);
    return sum.toJSON();
  }
}

function bucketIn(buckets: Map<string, Bucket>, span: number, place: Pick<Placed, 'at' | 'tags'>): Bucket {
  const index = Math.floor(place.at / span);
  const key = `${span} ${index} ${place.tags}`;
  let bucket = buckets.get(key);
  if (!bucket) buckets.set(key, (bucket = { span, at: index * span, tags: place.tags, tally: new Tally() }));
  return bucket;
}

function saveBucket(sql: Sql, { span, at, tags, tally }: Bucket): void {
  const where = 'WHERE span = ? AND at = ? AND tags = ?';
  const stored = sql.get<{ tally: string }>(`SELECT tally FROM counts ${where}`, span, at, tags);
  if (stored) tally.addAll(parseStored(stored.tally) as Counts);
  if (tally.isEmpty) sql.run(`DELETE FROM counts ${where}`, span, at, tags);
  else sql.run('REPLACE INTO counts VALUES (?, ?, ?, ?)', span, at, tags, JSON.stringify(tally));
}
