import type { ReadModels } from '../storage/read-models.js';
import { cursorAt, readCursor } from './paging.js';

const NOMINATED_AT_ONCE = 100;

export interface IdleQuery {
  /** Milliseconds since 1970. */
  readonly since: number;
  readonly cursor?: string;
}

export interface IdleSessions {
  readonly sessions: readonly { readonly sessionId: string; readonly revision: number }[];
  readonly nextCursor: string | null;
}

/** Sessions with no write since that time, as far as the read models know: only the store can be sure. */
export function findIdleSessions({ sql }: ReadModels, { since, cursor }: IdleQuery): IdleSessions {
  const rows = sql.all<{ id: number; startedAt: number; sessionId: string; revision: number }>(
    `SELECT id, startedAt, name AS sessionId, revision FROM sessions
     WHERE (startedAt, id) > (?, ?) AND startedAt < ? AND lastAt < ?
     ORDER BY startedAt, id LIMIT ${NOMINATED_AT_ONCE}`,
    ...(readCursor(cursor, 2) ?? [Number.MIN_SAFE_INTEGER, 0]),
    since,
    since,
  );
  const last = rows[NOMINATED_AT_ONCE - 1];
  return {
    sessions: rows.map(({ sessionId, revision }) => ({ sessionId, revision })),
    nextCursor: last ? cursorAt([last.startedAt, last.id]) : null,
  };
}
