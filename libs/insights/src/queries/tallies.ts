import { COUNTED_COLUMNS, type CountedTurn, countList, countTurn } from '../projection/counting.js';
import type { ListRow } from '../projection/list-row.js';
import { COUNT_SPANS, type StoredCounts } from '../storage/counts.js';
import { parseStored } from '../storage/parse-stored.js';
import { MINUTE, type Segment } from '../storage/schema.js';
import type { Counts, Tally } from '../tally.js';
import { cover, type Part, type Period } from './period.js';
import type { Scope } from './scope.js';
import { slices } from './slices.js';

type TallyOf = (segment: Segment) => Tally;

/**
 * Adds everything in the scope to the tally that `tallyOf` gives for it, from the longest buckets that fit.
 *
 * @param longestSpan if the tallies differ by time: a longer bucket could not be split between them
 */
export async function gatherTallies(scope: Scope, tallyOf: TallyOf, longestSpan = Infinity): Promise<void> {
  // Buckets know nothing of users.
  const spans = scope.user === undefined ? COUNT_SPANS.filter((span) => span <= longestSpan) : [];
  for (const part of cover(scope.period, spans))
    await (part.span ? addBuckets(scope, part, tallyOf) : addRows(scope, part, tallyOf));
}

async function addBuckets(scope: Scope, part: Part, tallyOf: TallyOf): Promise<void> {
  const { sql } = scope;
  const path = { source: 'counts t', where: scope.inSpace().add('t.span = ?', part.span) };
  for await (const { from, to } of slices(sql, path, part)) {
    const where = scope.inSegment().add('t.at >= ? AND t.at < ?', from, to);
    // Both at once, since a roll-up moves counts from one to the other.
    const stored = sql.each<StoredCounts>(
      `SELECT at, tenant, tags, locale, tally FROM counts t WHERE t.span = ? AND ${where.text}
       UNION ALL SELECT * FROM recent_counts t WHERE ${where.text}`,
      ...[part.span, ...where.values, ...where.values],
    );
    for (const counts of stored) tallyOf(counts).addAll(parseStored(counts.tally) as Counts);
  }
}

async function addRows(scope: Scope, period: Period, tallyOf: TallyOf): Promise<void> {
  for await (const turns of alike<CountedTurn>(scope, 'turns', COUNTED_COLUMNS, period))
    for (const turn of turns) countTurn(tallyOf(turn), turn, turn.times);
  for await (const lists of alike<Pick<ListRow, 'ending'>>(scope, 'lists', ['ending'], period))
    for (const list of lists) countList(tallyOf(list), list, list.times);
}

/** Rows that are alike within a minute come as one, which spares most of the work of reading them. */
async function* alike<Row>(
  scope: Scope,
  table: 'turns' | 'lists',
  counted: readonly string[],
  period: Period,
): AsyncGenerator<(Row & Segment & { readonly times: number })[], void> {
  const path = scope.path(table);
  const columns = ['tenant', 'tags', 'locale', ...counted].join();
  for await (const { from, to } of slices(scope.sql, path, period)) {
    const where = scope.inRows().add('t.at >= ? AND t.at < ?', from, to);
    yield scope.sql.all(
      `SELECT at, ${columns}, count(*) AS times FROM ${path.source} WHERE ${where.text}
       GROUP BY at / ${MINUTE}, ${columns}`,
      ...where.values,
    );
  }
}
