import type { SessionsPage, SessionsQuery, SessionSummary } from '@whichone/client';
import type { SessionRow } from '../projection/session-row.js';
import type { ReadModels } from '../storage/read-models.js';
import { periodOf, scopeOf } from './conditions.js';
import { type Answer, cursorAt, PAGE_SIZE, readCursor } from './paging.js';

export function findSessions(models: ReadModels, query: SessionsQuery): Answer<SessionsPage> {
  const { limit = PAGE_SIZE.usual, idPrefix, listEnd } = query;
  const { from, to } = periodOf(query);
  const [startedAt, id] = readCursor(query.cursor, 2) ?? [to, 0];
  const where = scopeOf(models, query)
    .add('(t.startedAt, t.id) < (?, ?)', startedAt, id)
    .add('+t.startedAt < ? AND t.lastAt >= ?', to, from)
    .add('instr(t.name, ?) = 1', idPrefix)
    .add(
      'EXISTS (SELECT 1 FROM lists WHERE session = t.id AND ending = ? AND +at >= ? AND +at < ?)',
      ...[listEnd, from, to],
    );
  const rows = models.sql.all<SessionRow>(
    `SELECT * FROM sessions t WHERE ${where.text} ORDER BY t.startedAt DESC, t.id DESC LIMIT ?`,
    ...where.values,
    limit + 1,
  );
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return {
    sessions: rows.slice(0, limit).map((row) => summaryOf(models, row)),
    nextCursor: last ? cursorAt([last.startedAt, last.id]) : null,
  };
}

function summaryOf({ labels }: ReadModels, row: SessionRow): SessionSummary {
  return {
    sessionId: row.name,
    userId: labels.userId(row.user),
    tags: labels.tags(row.tags),
    startedAt: new Date(row.startedAt).toISOString(),
    lastActiveAt: new Date(row.lastAt).toISOString(),
    turns: row.turns,
    revision: row.revision,
  };
}
