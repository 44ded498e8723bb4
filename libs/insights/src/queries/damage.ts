import { type DamagedSessions, keyOfSession, PAGE_SIZE } from '@whichone/contract';
import { damageOf, type SessionDamage } from '@whichone/engine';
import { tenantOf } from '../storage/schema.js';
import type { Sql } from '../storage/sql.js';
import { Conditions } from './conditions.js';
import type { Answer } from './paging.js';
import type { Scope } from './scope.js';

export interface DamageRow {
  readonly tenant: string;
  readonly name: string;
  readonly revision: number;
  readonly cause: string;
}

export const damageFrom = (row: DamageRow): SessionDamage =>
  damageOf(keyOfSession({ tenant: tenantOf(row), sessionId: row.name }), row.revision, row.cause);

export function describeDamage({ tenant, sessionId, revision, cause }: SessionDamage): string {
  const space = tenant === null ? '' : ` of tenant ${tenant}`;
  return `session ${sessionId}${space} is damaged at revision ${revision}: ${cause}`;
}

/** The sessions that are set aside. The operator's log and commands see those of every space. */
export function damageIn(sql: Sql, where = new Conditions()): SessionDamage[] {
  const text = `SELECT * FROM damaged_sessions t WHERE ${where.text} ORDER BY tenant, name`;
  return sql.all<DamageRow>(text, ...where.values).map(damageFrom);
}

export function findDamagedSessions(scope: Scope): Answer<DamagedSessions> {
  const found = damageIn(scope.sql, scope.inSpace());
  const shown = found.slice(0, PAGE_SIZE.most);
  return {
    count: found.length,
    sessions: shown.map(({ tenant, sessionId, revision, cause }) => ({ tenant, sessionId, revision, cause })),
  };
}
