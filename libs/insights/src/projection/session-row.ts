import type { SessionRef } from '@whichone/contract';
import { DEFAULT_LOCALE } from '../locale.js';
import { NO_ATTRIBUTE } from '../storage/attributes.js';
import { parseStored } from '../storage/parse-stored.js';
import { type Placement, tenantColumn } from '../storage/schema.js';
import type { Sql } from '../storage/sql.js';
import type { ListRow } from './list-row.js';

export interface SessionRow {
  readonly id: number;
  readonly tenant: string;
  readonly name: string;
  readonly startedAt: number;
  /** Of its last write other than feedback, which is a reviewer's doing. */
  activeAt: number;
  writtenAt: number;
  revision: number;
  turns: number;
  user: number;
  tags: number;
  /** Of its latest turn or configuration. */
  locale: string;
}

/** What projecting must remember of a session between batches. None of it is anyone's words. */
interface Memory {
  /** Every attribute that it ever had. */
  readonly attributes: number[];
  /** For a message that names none. */
  configuredLocale: string;
  list?: ListRow;
  /** The last turn, if it asked something. */
  question?: number;
  /** The latest of Whichone's picks. It is fresh until another turn or list comes. */
  pick?: { readonly turn: number; readonly actionId: string; isFresh: boolean };
}

export interface Session extends SessionRow {
  readonly memory: Memory;
}

/** A session's key in the tables that name it. */
export const keyOf = (ref: SessionRef): [name: string, tenant: string] => [ref.sessionId, tenantColumn(ref)];

export const placementOf = ({ id, tenant, user, tags, locale }: Session, at: number): Placement => ({
  at,
  session: id,
  tenant,
  user,
  tags,
  locale,
});

export function findSession(sql: Sql, ref: SessionRef): Session | undefined {
  const row = sql.get<SessionRow & { memory: string }>(
    'SELECT * FROM sessions WHERE name = ? AND tenant = ?',
    ...keyOf(ref),
  );
  return row && { ...row, memory: parseStored(row.memory) as Memory };
}

export function startSession(sql: Sql, ref: SessionRef, at: number): Session {
  const [name, tenant] = keyOf(ref);
  const id = sql.run(
    "INSERT INTO sessions VALUES (NULL, ?, ?, ?, 0, 0, 0, 0, 0, 0, '', '')",
    tenant,
    name,
    at,
  );
  const times = { startedAt: at, activeAt: at, writtenAt: at };
  const unconfigured = { user: NO_ATTRIBUTE, tags: NO_ATTRIBUTE, locale: DEFAULT_LOCALE };
  const memory = { attributes: [], configuredLocale: DEFAULT_LOCALE };
  return { id, tenant, name, ...times, revision: 0, turns: 0, ...unconfigured, memory };
}

export function saveSession(sql: Sql, session: Session): void {
  const { id, activeAt, writtenAt, revision, turns, user, tags, locale, memory } = session;
  sql.run(
    `UPDATE sessions SET (activeAt, writtenAt, revision, turns, user, tags, locale, memory) = (?, ?, ?, ?, ?, ?, ?, ?)
     WHERE id = ?`,
    ...[activeAt, writtenAt, revision, turns, user, tags, locale, JSON.stringify(memory), id],
  );
}
