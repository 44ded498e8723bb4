import type { AnalyticsQuery, GroundingAnalytics } from '@whichone/client';
import type { ListRow } from '../projection/list-row.js';
import { MEASURED_COLUMNS, type MeasuredTurn, measureList, measureTurn } from '../projection/measures.js';
import type { Counts } from '../projection/tally.js';
import { parseStored } from '../storage/parse-stored.js';
import type { ReadModels } from '../storage/read-models.js';
import { MINUTE, SPANS } from '../storage/schema.js';
import { type Period, periodOf, scopeOf } from './conditions.js';
import { figuresOf } from './figures.js';
import type { Answer } from './paging.js';
import { INTERVALS, Series } from './series.js';
import { slices, timesOf } from './slices.js';
import { findUnresolvedMessages } from './unresolved-messages.js';

interface Part extends Period {
  /** Of the buckets that cover it exactly. With none, its rows are counted. */
  readonly span?: number;
}

type Read<Row> = Row & { at: number; tags: number };

export async function analyse(
  models: ReadModels,
  query: AnalyticsQuery,
): Promise<Answer<GroundingAnalytics>> {
  const { sql } = models;
  const series = new Series(models.labels, query);
  const scope = scopeOf(models, query);

  /** Rows that are alike within a minute come as one, which spares most of the work of reading them. */
  const alike = <Row>(table: string, columns: readonly string[], { from, to }: Period) =>
    sql.each<Read<Row> & { times: number }>(
      `SELECT at, tags, ${columns.join()}, count(*) AS times FROM ${table} t
       WHERE at >= ? AND at < ? AND ${scope.text} GROUP BY at / ${MINUTE}, tags, ${columns.join()}`,
      ...[from, to, ...scope.values],
    );

  for (const part of cover(periodOf(query), spansFor(query))) {
    if (part.span) {
      for await (const { from, to } of slices(sql, timesOf('counts', `span = ${part.span}`), part)) {
        const buckets = sql.each<Read<{ tally: string }>>(
          `SELECT at, tags, tally FROM counts t WHERE span = ? AND at >= ? AND at < ? AND ${scope.text}`,
          ...[part.span, from, to, ...scope.values],
        );
        for (const bucket of buckets) series.tallyOf(bucket).addAll(parseStored(bucket.tally) as Counts);
      }
      continue;
    }
    for await (const slice of slices(sql, timesOf('turns'), part))
      for (const turn of alike<MeasuredTurn>('turns', MEASURED_COLUMNS, slice))
        measureTurn(series.tallyOf(turn), turn, turn.times);
    for await (const slice of slices(sql, timesOf('lists'), part))
      for (const list of alike<Pick<ListRow, 'ending'>>('lists', ['ending'], slice))
        measureList(series.tallyOf(list), list, list.times);
  }

  return {
    ...figuresOf(series.total()),
    unresolvedMessages: findUnresolvedMessages(models, query),
    ...((query.interval ?? query.groupBy) !== undefined && { series: series.toPoints() }),
  };
}

/** Buckets know nothing of users, and one that is longer than the interval cannot be split. */
function spansFor({ userId, interval }: AnalyticsQuery): readonly number[] {
  return userId === undefined ? SPANS.filter((span) => !interval || span <= INTERVALS[interval]) : [];
}

/** Whole hours in the middle, whole minutes beside them, and what is left at the two ends. */
function cover({ from, to }: Period, [span, ...shorter]: readonly number[]): Part[] {
  if (from >= to) return [];
  if (span === undefined) return [{ from, to }];
  const whole = { span, from: Math.ceil(from / span) * span, to: Math.floor(to / span) * span };
  if (whole.from >= whole.to) return cover({ from, to }, shorter);
  return [...cover({ from, to: whole.from }, shorter), whole, ...cover({ from: whole.to, to }, shorter)];
}
