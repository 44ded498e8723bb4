// The most used terms of any scope, exactly, without reading all of their uses.
import { setImmediate as nextTick } from 'node:timers/promises';
import { type Term, TERM_SPANS, type TermKind } from '../storage/terms.js';
import { Conditions } from './conditions.js';
import { cover, type Part } from './period.js';
import type { Scope } from './scope.js';

/** With no more than these in the period, it is quicker to count every use. */
const FEW_USES = 5000;
const TERMS_AT_ONCE = 64;

export const USES_AND_TURNS = 'term_uses u CROSS JOIN turns t ON t.at = u.at AND t.seq = u.seq';
const TURNS_AND_USES = 'CROSS JOIN term_uses u ON u.at = t.at AND u.seq = t.seq';

export interface RankedTerm extends Omit<Term, 'kind'> {
  readonly id: number;
  readonly count: number;
}

export async function rankTerms(scope: Scope, kind: TermKind, limit: number): Promise<RankedTerm[]> {
  const isQuiet = scope.isNarrow
    ? scope.isSmall()
    : scope.hasAtMost(FEW_USES, { source: 'term_uses t', where: new Conditions() });
  return isQuiet ? countEveryUse(scope, kind, limit) : walkDown(scope, kind, limit);
}

function countEveryUse(scope: Scope, kind: TermKind, limit: number): RankedTerm[] {
  const { from, to } = scope.period;
  const [source, at] = scope.isNarrow
    ? [`${scope.path('turns').source} ${TURNS_AND_USES}`, 't.at']
    : [USES_AND_TURNS, 'u.at'];
  const where = scope.inRows().add(`${at} >= ? AND ${at} < ? AND terms.kind = ?`, from, to, kind);
  return scope.sql.all<RankedTerm>(
    `SELECT terms.id, digest, terms.locale, count(*) AS count FROM ${source} CROSS JOIN terms ON terms.id = u.term
     WHERE ${where.text} GROUP BY terms.id ORDER BY count DESC, digest DESC, terms.locale DESC LIMIT ?`,
    ...[...where.values, limit],
  );
}

/**
 * Counts the terms one by one, from the most used of all time. None is used more in the scope than in all, so the
 * walk ends at the first that could not displace any of the best so far.
 */
async function walkDown(scope: Scope, kind: TermKind, limit: number): Promise<RankedTerm[]> {
  const best: RankedTerm[] = [];
  const makesTheList = (term: RankedTerm): boolean => {
    const worst = best[limit - 1];
    return !worst || byRank(term, worst) < 0;
  };
  const usesOf = counterFor(scope);
  for await (const terms of termsOfAllTime(scope, kind)) {
    for (const atMost of terms) {
      if (!makesTheList(atMost)) return best;
      const term = { ...atMost, count: usesOf(atMost.id) };
      if (term.count === 0 || !makesTheList(term) || best.some(({ id }) => id === term.id)) continue;
      const place = best.findLastIndex((better) => byRank(better, term) < 0) + 1;
      best.splice(place, 0, term);
      best.length = Math.min(best.length, limit);
    }
  }
  return best;
}

/** Ties go by digest, as in the index, so that the same terms come out however they were counted. */
const byRank = (a: RankedTerm, b: RankedTerm): number =>
  b.count - a.count || b.digest.compare(a.digest) || (b.locale < a.locale ? -1 : 1);

async function* termsOfAllTime({ sql, locale }: Scope, kind: TermKind): AsyncGenerator<RankedTerm[], void> {
  let after: readonly unknown[] = [Infinity, '', ''];
  for (;;) {
    const terms = sql.all<RankedTerm>(
      `SELECT id, digest, locale, uses AS count FROM terms
       WHERE kind = ? AND (uses, digest, locale) < (?, ?, ?) AND +locale IN ('', coalesce(?, locale))
       ORDER BY uses DESC, digest DESC, locale DESC LIMIT ${TERMS_AT_ONCE}`,
      ...[kind, ...after, locale ?? null],
    );
    yield terms;
    const last = terms[TERMS_AT_ONCE - 1];
    if (!last) return;
    after = [last.count, last.digest, last.locale];
    await nextTick();
  }
}

/** How often a term is used in the scope: from its buckets, and at the ends of the period from its uses. */
function counterFor(scope: Scope): (term: number) => number {
  const { text, values } = scope.inSegment();
  const ofBuckets = `SELECT total(uses) AS uses FROM term_counts t
    WHERE ${text} AND term = ? AND at >= ? AND at < ? AND span = ?`;
  const ofUses = `SELECT count(*) AS uses FROM ${USES_AND_TURNS} WHERE ${text} AND u.term = ? AND u.at >= ? AND u.at < ?`;
  const parts = cover(scope.period, TERM_SPANS);
  const usesIn = (term: number, { span, from, to }: Part): number =>
    (span
      ? scope.sql.get<{ uses: number }>(ofBuckets, ...values, term, from, to, span)
      : scope.sql.get<{ uses: number }>(ofUses, ...values, term, from, to)
    )?.uses ?? 0;
  return (term) => parts.reduce((sum, part) => sum + usesIn(term, part), 0);
}
