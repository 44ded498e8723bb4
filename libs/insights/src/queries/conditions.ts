import type { ScopeQuery } from '@whichone/client';
import { keyLine, tagLine } from '../storage/labels.js';
import type { ReadModels } from '../storage/read-models.js';

/** From inclusive, to exclusive, in milliseconds since 1970. */
export interface Period {
  readonly from: number;
  readonly to: number;
}

/** The furthest that a `Date` reaches. It is a whole number of days. */
const END_OF_TIME = 8.64e15;
const NOBODY = -1;

/** An ISO 8601 date or time. One with no zone is in UTC, wherever the server runs. */
export const parseMoment = (text: string): number => Date.parse(/T[\d:.]+$/.test(text) ? `${text}Z` : text);

export function periodOf({ from, to }: ScopeQuery): Period {
  return {
    from: from === undefined ? -END_OF_TIME : parseMoment(from),
    to: to === undefined ? END_OF_TIME : parseMoment(to),
  };
}

/** A WHERE clause, and the values that it binds. */
export class Conditions {
  readonly values: unknown[] = [];
  private readonly clauses: string[] = [];

  get text(): string {
    return this.clauses.join(' AND ') || 'true';
  }

  /** Leaves the clause out if a value is `undefined`: that filter was not given. */
  add(clause: string, ...values: unknown[]): this {
    if (values.includes(undefined)) return this;
    this.clauses.push(clause);
    this.values.push(...values.map((value) => (typeof value === 'boolean' ? Number(value) : value)));
    return this;
  }
}

/** The filters on user and tags, for a table that goes by `t`. */
export function scopeOf({ labels }: ReadModels, { userId, tag = [], withoutTag }: ScopeQuery): Conditions {
  const hasLine = 'EXISTS (SELECT 1 FROM words WHERE id = t.tags AND instr(searchable, ?))';
  const conditions = new Conditions();
  if (userId !== undefined)
    conditions.add('t.user = ?', labels.find({ kind: 'user', value: userId }) ?? NOBODY);
  for (const pair of [tag].flat()) conditions.add(hasLine, tagLine(pair));
  if (withoutTag !== undefined) conditions.add(`NOT ${hasLine}`, keyLine(withoutTag));
  return conditions;
}
