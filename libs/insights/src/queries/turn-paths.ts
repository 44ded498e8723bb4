// The indexes that lead to turns, and which of them a query takes. A path only narrows: each filter is still checked.
import type { Suspicion, TurnsQuery } from '@whichone/contract';
import { searchWords } from '../fold-text.js';
import { quickestMatch, SEQ_BITS } from '../storage/search-index.js';
import { messageTerm, wordTerm } from '../storage/terms.js';
import { Conditions } from './conditions.js';
import type { Scope } from './scope.js';
import type { Clock, Path } from './slices.js';

export interface TurnPath extends Path {
  readonly clock: Clock;
  /** From the source to the turn, `t`, unless that is the source. */
  readonly join?: string;
}

const clockOf = (table: string): Clock => ({
  at: `${table}.at`,
  within: `${table}.at >= ? AND ${table}.at < ?`,
  newestFirst: `${table}.at DESC, ${table}.seq DESC`,
});

/** The latest time that still fits in a row's id beside its `seq`: some time in the year 2248. */
const LAST_SEARCHED = 2 ** (63 - SEQ_BITS) - 1;
const SEARCH_ID = `min(max(?, -${LAST_SEARCHED}), ${LAST_SEARCHED}) << ${SEQ_BITS}`;

export function pathFor(scope: Scope, query: TurnsQuery): TurnPath {
  const { text, word, message, unresolved, verdict, reviewed, suspicion } = query;
  const own = { ...scope.path('turns'), clock: clockOf('t') };
  if (scope.isSmall()) return own;
  if (word !== undefined) return byTerm(scope, wordTerm(word, '').digest);
  if (message !== undefined && unresolved) return byTerm(scope, messageTerm(message).digest);
  if (verdict !== undefined || reviewed)
    return byIndex('turns_reviewed', new Conditions().add('t.verdict IS NOT NULL'));
  if (suspicion !== undefined && reviewed === false) return toReview(suspicion);
  const match = text && quickestMatch(scope.sql, searchWords(text).flat());
  return match ? bySearch(match) : own;
}

const byIndex = (index: string, where: Conditions): TurnPath => ({
  source: `turns t INDEXED BY ${index}`,
  where,
  clock: clockOf('t'),
});

const toReview = (suspicion: Suspicion): TurnPath =>
  byIndex('turns_to_review', new Conditions().add('t.suspicion = ? AND t.verdict IS NULL', suspicion));

function byTerm({ sql, locale }: Scope, digest: Buffer): TurnPath {
  const terms = sql
    .all<{ id: number; locale: string }>('SELECT id, locale FROM terms WHERE digest = ?', digest)
    .filter((term) => locale === undefined || term.locale === '' || term.locale === locale);
  return {
    source: 'term_uses u',
    join: 'CROSS JOIN turns t ON t.at = u.at AND t.seq = u.seq',
    where: new Conditions().add(`u.term IN (${terms.map(() => '?').join()})`, ...terms.map(({ id }) => id)),
    clock: clockOf('u'),
  };
}

const bySearch = (match: string): TurnPath => ({
  source: 'search',
  join: `CROSS JOIN turns t ON t.at = search.rowid >> ${SEQ_BITS} AND t.seq = search.rowid & ${2 ** SEQ_BITS - 1}`,
  where: new Conditions().add('search MATCH ?', match),
  clock: {
    at: `search.rowid >> ${SEQ_BITS}`,
    within: `search.rowid >= (${SEARCH_ID}) AND search.rowid < (${SEARCH_ID})`,
    newestFirst: 'search.rowid DESC',
  },
});
