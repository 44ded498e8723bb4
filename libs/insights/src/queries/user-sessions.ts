import { keyOfSession, type SessionKey } from '@whichone/contract';
import { ReadModelsUnavailable } from '../errors.js';
import { digestOf } from '../storage/digest.js';
import { tenantOf } from '../storage/schema.js';
import { damageFrom, type DamageRow, describeDamage } from './damage.js';
import type { Scope } from './scope.js';

export interface UserSessions {
  readonly keys: readonly SessionKey[];
}

/**
 * Every session that ever had the user's id, those that are set aside included.
 *
 * @throws ReadModelsUnavailable if damage hides whose a session is
 */
export function findSessionsOfUser(scope: Scope, { userId }: { readonly userId: string }): UserSessions {
  const space = scope.inSpace();
  const unowned = scope.sql.get<DamageRow>(
    `SELECT * FROM damaged_sessions t WHERE ${space.text}
     AND NOT EXISTS (SELECT 1 FROM session_users WHERE name = t.name AND tenant = t.tenant)`,
    ...space.values,
  );
  if (unowned) {
    const message = describeDamage(damageFrom(unowned));
    throw new ReadModelsUnavailable(`${message}; it may be this user's, so erase or restore it first`);
  }
  const where = scope.inSpace().add('t.digest = ?', digestOf(userId));
  const rows = scope.sql.all<{ name: string; tenant: string }>(
    `SELECT name, tenant FROM session_users t WHERE ${where.text} ORDER BY name, tenant`,
    ...where.values,
  );
  return { keys: rows.map((row) => keyOfSession({ tenant: tenantOf(row), sessionId: row.name })) };
}
