import type { TurnsPage, TurnsQuery } from '@whichone/contract';
import { phraseOf, searchWords } from '../fold-text.js';
import { listed } from '../projection/turn-row.js';
import { wordTerm } from '../storage/terms.js';
import type { Conditions } from './conditions.js';
import { type Answer, pageOf, readCursor } from './paging.js';
import type { Scope } from './scope.js';
import { slices } from './slices.js';
import { pathFor } from './turn-paths.js';
import { type FoundTurn, OF_SESSION, SESSION_AND_TEXTS, summaryOf } from './turn-summary.js';

const EXACT_FILTERS = [
  'turn',
  'kind',
  'reason',
  'rule',
  'source',
  'via',
  'verdict',
  'suspicion',
  'corrected',
  'unresolved',
  'settledBy',
] as const;

export async function findTurns(scope: Scope, query: TurnsQuery): Promise<Answer<TurnsPage>> {
  const cursor = readCursor(query.cursor, 2);
  const isOfSession = query.sessionId !== undefined;
  const { items, nextCursor } = await pageOf(query, {
    slices: isOfSession ? [turnsOfSession(scope, query, cursor)] : scanTurns(scope, query, cursor),
    keyOf: (row) => (isOfSession ? [row.session, row.turn] : [row.at, row.seq]),
    itemOf: (row) => summaryOf(scope, row),
  });
  return { turns: items, nextCursor };
}

/**
 * The matching turns, newest first, a slice at a time.
 *
 * @param after the `at` and `seq` of the turn before the first
 */
export async function* scanTurns(
  scope: Scope,
  query: TurnsQuery,
  after?: readonly number[],
): AsyncGenerator<Iterable<FoundTurn>, void> {
  const path = pathFor(scope, query);
  const { source, join = '', clock } = path;
  const where = conditionsOf(scope, query).add(path.where.text, ...path.where.values);
  // The plus keeps SQLite to the bounds of the slice, which are closer.
  if (after) where.add('(+t.at, t.seq) < (?, ?)', ...after);
  const period = { ...scope.period, to: Math.min(scope.period.to, (after?.[0] ?? Infinity) + 1) };
  for await (const { from, to } of slices(scope.sql, path, period)) {
    yield scope.sql.each<FoundTurn>(
      `SELECT t.*, ${SESSION_AND_TEXTS} FROM ${source} ${join}
       WHERE ${clock.within} AND ${where.text} ORDER BY ${clock.newestFirst}`,
      ...[from, to, ...where.values],
    );
  }
}

/** In the order of their numbers, whatever the clocks of the replicas that took them. */
function turnsOfSession(scope: Scope, query: TurnsQuery, after?: readonly number[]): Iterable<FoundTurn> {
  const where = conditionsOf(scope, query)
    .add(OF_SESSION, query.sessionId)
    .add('t.at >= ? AND t.at < ?', scope.period.from, scope.period.to);
  if (after) where.add('(t.session, t.turn) < (?, ?)', ...after);
  return scope.sql.each<FoundTurn>(
    `SELECT t.*, ${SESSION_AND_TEXTS} FROM turns t INDEXED BY turns_by_session
     WHERE ${where.text} ORDER BY t.session DESC, t.turn DESC`,
    ...where.values,
  );
}

function conditionsOf(scope: Scope, query: TurnsQuery): Conditions {
  const { text, message, messageId, word, event, set } = query;
  const where = scope.inRows();
  for (const column of EXACT_FILTERS) where.add(`t.${column} = ?`, query[column]);
  where
    .add('(t.verdict IS NOT NULL) = ?', query.reviewed)
    .add('t.modelMs >= ?', query.minModelMs)
    .add('t.modelMs <= ?', query.maxModelMs)
    .add('instr(t.events, ?)', event && listed([event]))
    .add('instr(t.sets, ?)', set && ` ${set}:`)
    .add(
      'EXISTS (SELECT 1 FROM lists WHERE session = t.session AND turn = t.turn AND ending = ?)',
      query.listEnd,
    )
    .add(
      'EXISTS (SELECT 1 FROM term_uses JOIN terms ON id = term WHERE at = t.at AND seq = t.seq AND digest = ?)',
      word && wordTerm(word, '').digest,
    );

  const said = (condition: string): string => `(SELECT ${condition} FROM texts WHERE id = t.texts)`;
  const words = searchWords(text ?? '');
  // "e-mail" finds "email" and "e mail".
  const holds = (parts: readonly string[]): string =>
    parts.length > 1 ? "instr(replace(searchable, ' ', ''), ?)" : 'instr(searchable, ?)';
  if (words.length > 0)
    where.add(said(words.map(holds).join(' AND ')), ...words.map((parts) => parts.join('')));
  // "???" can only be meant as it is.
  else where.add(said("instr(json ->> 'text', ?)"), text?.trim());
  return where
    .add(said('phrase_of(json) = ?'), message && phraseOf(message))
    .add(said("json -> 'messageId' = ?"), messageId && JSON.stringify(messageId));
}
