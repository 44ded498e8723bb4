// What is ranked by how often it occurs: unresolved messages, and unknown words. Only digests are kept here. A term
// is shown as its newest turn spells it, so erasing a turn leaves none of its text behind.
import { phraseOf, searchableText } from '../fold-text.js';
import { digestOf } from './digest.js';
import { DAY, HOUR, type Segment, startOf, type TurnKey } from './schema.js';
import type { Sql } from './sql.js';

/** The lengths of the buckets in `term_counts`, longest first. */
export const TERM_SPANS = [DAY, HOUR] as const;

export type TermKind = 'message' | 'word';

export interface Term {
  readonly kind: TermKind;
  readonly digest: Buffer;
  /** A word is ranked in each locale apart. A message has none. */
  readonly locale: string;
}

export const messageTerm = (text: string): Term => ({
  kind: 'message',
  digest: digestOf('message', phraseOf(text)),
  locale: '',
});

export const wordTerm = (word: string, locale: string): Term => ({
  kind: 'word',
  digest: digestOf('word', searchableText(word)),
  locale,
});

export function addTerm(sql: Sql, turn: TurnKey & Segment, { kind, digest, locale }: Term): void {
  const { id } = sql.get<{ id: number }>(
    'INSERT INTO terms VALUES (NULL, ?, ?, ?, 1) ON CONFLICT DO UPDATE SET uses = uses + 1 RETURNING id',
    ...[kind, digest, locale],
  ) as { id: number };
  sql.run('INSERT INTO term_uses VALUES (?, ?, ?)', turn.at, turn.seq, id);
  for (const bucket of bucketsOf(id, turn)) {
    sql.run(
      'INSERT INTO term_counts VALUES (?, ?, ?, ?, ?, ?, 1) ON CONFLICT DO UPDATE SET uses = uses + 1',
      ...bucket,
    );
  }
}

export function removeTerms(sql: Sql, turn: TurnKey & Segment): void {
  const used = sql.all<{ term: number }>(
    'DELETE FROM term_uses WHERE at = ? AND seq = ? RETURNING term',
    ...[turn.at, turn.seq],
  );
  for (const { term } of used) {
    useLess(sql, 'terms', 'id = ?', [term]);
    for (const bucket of bucketsOf(term, turn))
      useLess(sql, 'term_counts', '(term, span, at, tenant, tags, locale) = (?, ?, ?, ?, ?, ?)', bucket);
  }
}

const bucketsOf = (term: number, { at, tenant, tags, locale }: Segment): unknown[][] =>
  TERM_SPANS.map((span) => [term, span, startOf(at, span), tenant, tags, locale]);

function useLess(sql: Sql, table: string, where: string, key: readonly unknown[]): void {
  sql.run(`DELETE FROM ${table} WHERE ${where} AND uses = 1`, ...key);
  sql.run(`UPDATE ${table} SET uses = uses - 1 WHERE ${where}`, ...key);
}
