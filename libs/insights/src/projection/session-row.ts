import { NO_LABEL } from '../storage/labels.js';
import { parseStored } from '../storage/parse-stored.js';
import type { Sql } from '../storage/sql.js';
import type { ListRow } from './list-row.js';

export interface SessionRow {
  readonly id: number;
  readonly name: string;
  readonly startedAt: number;
  lastAt: number;
  revision: number;
  turns: number;
  user: number;
  tags: number;
}

/** What projecting must remember of a session between batches. */
interface Memory {
  /** Every label that it ever had. */
  readonly labels: number[];
  list?: ListRow;
}

export interface Session extends SessionRow {
  readonly memory: Memory;
}

export function findSession(sql: Sql, name: string): Session | undefined {
  const row = sql.get<SessionRow & { memory: string }>('SELECT * FROM sessions WHERE name = ?', name);
  return row && { ...row, memory: parseStored(row.memory) as Memory };
}

export function startSession(sql: Sql, name: string, at: number): Session {
  const id = sql.run("INSERT INTO sessions VALUES (NULL, ?, ?, ?, 0, 0, 0, 0, '')", name, at, at);
  const unlabelled = { user: NO_LABEL, tags: NO_LABEL, memory: { labels: [] } };
  return { id, name, startedAt: at, lastAt: at, revision: 0, turns: 0, ...unlabelled };
}

export function saveSession(sql: Sql, { id, lastAt, revision, turns, user, tags, memory }: Session): void {
  sql.run(
    'UPDATE sessions SET lastAt = ?, revision = ?, turns = ?, user = ?, tags = ?, memory = ? WHERE id = ?',
    ...[lastAt, revision, turns, user, tags, JSON.stringify(memory), id],
  );
}
