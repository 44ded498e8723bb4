import { keyOfSession, type PageQuery, type ScopeQuery, type SessionKey } from '@whichone/contract';
import type { SessionRow } from '../projection/session-row.js';
import { tenantOf } from '../storage/schema.js';
import { pageOf, readCursor } from './paging.js';
import type { Scope } from './scope.js';

const NOMINATED_AT_ONCE = 100;

export interface IdleQuery extends ScopeQuery, Pick<PageQuery, 'cursor'> {
  /** Milliseconds since 1970. */
  readonly since: number;
}

export interface IdleSessions {
  readonly sessions: readonly { readonly key: SessionKey; readonly revision: number }[];
  readonly nextCursor: string | null;
}

/** Sessions with no write since that time, as far as the read models know: only the store can be sure. */
export async function findIdleSessions(scope: Scope, { since, cursor }: IdleQuery): Promise<IdleSessions> {
  const where = scope
    .inSpace()
    .add('(startedAt, id) > (?, ?)', ...(readCursor(cursor, 2) ?? [Number.MIN_SAFE_INTEGER, 0]))
    .add('startedAt < ? AND writtenAt < ?', since, since);
  const text = `SELECT * FROM sessions t WHERE ${where.text} ORDER BY startedAt, id`;
  const { items, nextCursor } = await pageOf(
    { limit: NOMINATED_AT_ONCE },
    {
      slices: [scope.sql.each<SessionRow>(text, ...where.values)],
      keyOf: (row) => [row.startedAt, row.id],
      itemOf: (row) => ({
        key: keyOfSession({ tenant: tenantOf(row), sessionId: row.name }),
        revision: row.revision,
      }),
    },
  );
  return { sessions: items, nextCursor };
}
