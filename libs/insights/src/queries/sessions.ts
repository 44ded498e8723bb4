import type { SessionsPage, SessionsQuery, SessionSummary } from '@whichone/contract';
import type { SessionRow } from '../projection/session-row.js';
import { digestOf } from '../storage/digest.js';
import { tenantOf } from '../storage/schema.js';
import { type Answer, pageOf, readCursor } from './paging.js';
import type { Scope } from './scope.js';

const OF_A_USER = 'session_users u CROSS JOIN sessions t ON t.name = u.name AND t.tenant = u.tenant';
/** No byte of UTF-8 is as high as FF. */
const WITH_PREFIX = "SELECT id FROM sessions WHERE name >= ? AND name < ? || x'ff'";
const FEW_SESSIONS = 2000;

export async function findSessions(scope: Scope, query: SessionsQuery): Promise<Answer<SessionsPage>> {
  const { userId, idPrefix, listEnd } = query;
  const { from, to } = scope.period;
  const [startedAt, id] = readCursor(query.cursor, 2) ?? [to, 0];
  const where = scope
    .inSegment()
    .add('u.digest = ?', userId === undefined ? undefined : digestOf(userId))
    .add('(t.startedAt, t.id) < (?, ?)', startedAt, id)
    .add('+t.startedAt < ? AND t.activeAt >= ?', to, from)
    .add('instr(t.name, ?) = 1', idPrefix)
    .add(
      'EXISTS (SELECT 1 FROM lists WHERE session = t.id AND ending = ? AND +at >= ? AND +at < ?)',
      ...[listEnd, from, to],
    );
  if (idPrefix && areFew(scope, idPrefix)) where.add(`t.id IN (${WITH_PREFIX})`, idPrefix, idPrefix);
  const rows = scope.sql.each<SessionRow>(
    `SELECT t.* FROM ${userId === undefined ? 'sessions t' : OF_A_USER} WHERE ${where.text}
     ORDER BY t.startedAt DESC, t.id DESC`,
    ...where.values,
  );
  const { items, nextCursor } = await pageOf(query, {
    slices: [rows],
    keyOf: (row) => [row.startedAt, row.id],
    itemOf: (row) => summaryOf(scope, row),
  });
  return { sessions: items, nextCursor };
}

/** Whether it is quicker to sort all the sessions with that prefix than to look for them from the newest back. */
const areFew = ({ sql }: Scope, idPrefix: string): boolean =>
  !sql.get(`${WITH_PREFIX} LIMIT 1 OFFSET ${FEW_SESSIONS}`, idPrefix, idPrefix);

function summaryOf({ models: { attributes } }: Scope, row: SessionRow): SessionSummary {
  return {
    tenant: tenantOf(row),
    sessionId: row.name,
    userId: attributes.userId(row.user),
    tags: attributes.tags(row.tags),
    locale: row.locale,
    startedAt: new Date(row.startedAt).toISOString(),
    lastActiveAt: new Date(row.activeAt).toISOString(),
    turns: row.turns,
    revision: row.revision,
  };
}
