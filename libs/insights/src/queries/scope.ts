import type { Reach, ScopeQuery } from '@whichone/contract';
import { canonicalLocale } from '../locale.js';
import { keyLine, tagLine } from '../storage/attributes.js';
import type { ReadModels } from '../storage/read-models.js';
import { tenantColumn } from '../storage/schema.js';
import type { Sql } from '../storage/sql.js';
import { Conditions } from './conditions.js';
import { type Period, periodOf } from './period.js';
import type { Path } from './slices.js';

const NOBODY = -1;
const FEW_TURNS = 10_000;

/**
 * The rows that a question may see: those of its space that pass the filters which every route has. A question is
 * handed nothing else, and each of its WHERE clauses begins as one of these. The table goes by `t`.
 */
export class Scope {
  readonly sql: Sql;
  readonly period: Period;
  /** The user's attribute, if the question names one. */
  readonly user: number | undefined;
  readonly locale: string | undefined;
  private readonly tenant: string | undefined;

  constructor(
    readonly models: ReadModels,
    reach: Reach,
    private readonly query: ScopeQuery,
  ) {
    const { userId, locale } = query;
    this.sql = models.sql;
    this.period = periodOf(query);
    this.tenant = reach === 'every space' ? undefined : tenantColumn(reach);
    this.user =
      userId === undefined ? undefined : (models.attributes.find({ kind: 'user', value: userId }) ?? NOBODY);
    this.locale = locale && canonicalLocale(locale);
  }

  /** For a table that has only a tenant. */
  inSpace(): Conditions {
    // SQLite uses a partial index only if the query repeats its condition.
    return new Conditions().add(
      this.tenant ? "t.tenant = ? AND t.tenant <> ''" : 't.tenant = ?',
      this.tenant,
    );
  }

  /** For counts and sessions: all but the period and the user. */
  inSegment(): Conditions {
    const { tag = [], withoutTag, withoutTenant } = this.query;
    const hasLine = 'EXISTS (SELECT 1 FROM texts WHERE id = t.tags AND instr(searchable, ?))';
    const where = this.inSpace().add('t.locale = ?', this.locale).add("(t.tenant = '') = ?", withoutTenant);
    for (const pair of [tag].flat()) where.add(hasLine, tagLine(pair));
    if (withoutTag !== undefined) where.add(`NOT ${hasLine}`, keyLine(withoutTag));
    return where;
  }

  /** For turns and lists: all but the period. */
  inRows(): Conditions {
    return this.inSegment().add('t.user = ? AND t.user <> 0', this.user);
  }

  /** The narrowest way through a table in the order of time. */
  path(table: 'turns' | 'lists'): Path {
    if (this.user !== undefined) {
      const where = new Conditions().add('t.user = ? AND t.user <> 0', this.user);
      return { source: `${table} t INDEXED BY ${table}_by_user`, where };
    }
    return this.tenant
      ? { source: `${table} t INDEXED BY ${table}_by_tenant`, where: this.inSpace() }
      : { source: `${table} t`, where: new Conditions() };
  }

  /** Whether `path` leaves out any rows. */
  get isNarrow(): boolean {
    return this.user !== undefined || Boolean(this.tenant);
  }

  /** Whether it is quicker to read each turn on `path` than to use an index that all tenants share. */
  isSmall(): boolean {
    return this.user !== undefined || (this.isNarrow && this.hasAtMost(FEW_TURNS, this.path('turns')));
  }

  /** Whether the period has no more rows than that on a path. It reads no more than that to find out. */
  hasAtMost(rows: number, { source, where }: Path): boolean {
    const text = `SELECT 1 FROM ${source} WHERE ${where.text} AND t.at >= ? AND t.at < ? LIMIT 1 OFFSET ?`;
    return !this.sql.get(text, ...where.values, this.period.from, this.period.to, rows);
  }
}
