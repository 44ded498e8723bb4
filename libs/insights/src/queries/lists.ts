import type { ListsPage, ListsQuery, ListSummary } from '@whichone/contract';
import type { ListRow, ListTexts } from '../projection/list-row.js';
import { parseStored } from '../storage/parse-stored.js';
import { tenantOf } from '../storage/schema.js';
import { Conditions } from './conditions.js';
import { type Answer, pageOf, readCursor } from './paging.js';
import type { Scope } from './scope.js';
import { type Path, slices } from './slices.js';
import { OF_SESSION, SESSION_AND_TEXTS, type SessionAndTexts } from './turn-summary.js';

type Found = ListRow & SessionAndTexts;

export async function findLists(scope: Scope, query: ListsQuery): Promise<Answer<ListsPage>> {
  const { items, nextCursor } = await pageOf(query, {
    slices: scan(scope, query),
    keyOf: (row) => [row.at, row.session, row.revision],
    itemOf: summaryOf,
  });
  return { lists: items, nextCursor };
}

async function* scan(scope: Scope, query: ListsQuery): AsyncGenerator<Iterable<Found>, void> {
  const cursor = readCursor(query.cursor, 3);
  const path: Path =
    query.sessionId === undefined
      ? scope.path('lists')
      : {
          source: 'lists t INDEXED BY lists_by_session',
          where: new Conditions().add(OF_SESSION, query.sessionId),
        };
  const where = scope.inRows().add('t.ending = ?', query.listEnd).add(OF_SESSION, query.sessionId);
  // The plus keeps SQLite to the bounds of the slice, which are closer.
  if (cursor) where.add('(+t.at, t.session, t.revision) < (?, ?, ?)', ...cursor);
  const period = { ...scope.period, to: Math.min(scope.period.to, (cursor?.[0] ?? Infinity) + 1) };
  for await (const { from, to } of slices(scope.sql, path, period)) {
    yield scope.sql.each<Found>(
      `SELECT t.*, ${SESSION_AND_TEXTS} FROM ${path.source} WHERE t.at >= ? AND t.at < ? AND ${where.text}
       ORDER BY t.at DESC, t.session DESC, t.revision DESC`,
      ...[from, to, ...where.values],
    );
  }
}

function summaryOf(row: Found): ListSummary {
  const { sessionId, revision, locale, ending, turn } = row;
  const texts = parseStored(row.json) as ListTexts;
  const at = new Date(row.at).toISOString();
  return { tenant: tenantOf(row), sessionId, revision, at, locale, ending, turn, ...texts };
}
