import type { Space } from '@whichone/contract';

/** Raise it with any change to the tables or to what is counted: read models of another version are rebuilt. */
export const VERSION = 2;

/*
 * Times are milliseconds since 1970. Turns, lists and counts are stored in the order of time, and `seq` orders the
 * turns of one millisecond. Whatever a person or a host wrote is in `texts`; the `user` and `tags` columns point
 * there through `attributes`, and are 0 for none. `tenant` is empty in the space with no tenant.
 *
 * `meta` and `sessions.turns` are the same in every version, as `peek.ts` relies on.
 */
export const SCHEMA = `
  CREATE TABLE meta (key TEXT PRIMARY KEY, json TEXT NOT NULL) WITHOUT ROWID;
  CREATE TABLE texts (id INTEGER PRIMARY KEY, json TEXT NOT NULL, searchable TEXT NOT NULL);
  CREATE TABLE attributes (
    id INTEGER PRIMARY KEY, kind TEXT NOT NULL, tenant TEXT NOT NULL, digest BLOB NOT NULL UNIQUE,
    holders INTEGER NOT NULL
  );
  CREATE INDEX tag_sets ON attributes (tenant) WHERE kind = 'tags';

  CREATE TABLE sessions (
    id INTEGER PRIMARY KEY, tenant TEXT NOT NULL, name TEXT NOT NULL,
    startedAt INTEGER NOT NULL, activeAt INTEGER NOT NULL, writtenAt INTEGER NOT NULL,
    revision INTEGER NOT NULL, turns INTEGER NOT NULL,
    user INTEGER NOT NULL, tags INTEGER NOT NULL, locale TEXT NOT NULL, memory TEXT NOT NULL,
    UNIQUE (name, tenant)
  );
  CREATE INDEX sessions_by_start ON sessions (startedAt);
  CREATE INDEX sessions_by_tenant ON sessions (tenant, startedAt) WHERE tenant <> '';
  CREATE INDEX sessions_by_locale ON sessions (locale, startedAt);
  CREATE TABLE session_users (
    name TEXT, tenant TEXT, digest BLOB, PRIMARY KEY (name, tenant, digest)
  ) WITHOUT ROWID;
  CREATE INDEX sessions_by_user ON session_users (digest);
  CREATE TABLE damaged_sessions (
    tenant TEXT, name TEXT, revision INTEGER NOT NULL, cause TEXT NOT NULL, PRIMARY KEY (tenant, name)
  ) WITHOUT ROWID;

  CREATE TABLE turns (
    at INTEGER, seq INTEGER, session INTEGER NOT NULL, turn INTEGER NOT NULL, revision INTEGER NOT NULL,
    tenant TEXT NOT NULL, user INTEGER NOT NULL, tags INTEGER NOT NULL, locale TEXT NOT NULL,
    texts INTEGER NOT NULL,
    kind TEXT NOT NULL, reason TEXT, question TEXT, source TEXT, via TEXT, rule TEXT, settledBy TEXT NOT NULL,
    unresolved INTEGER NOT NULL, corrected INTEGER NOT NULL, suspicion TEXT, verdict TEXT, expectedKind TEXT,
    elapsedMs INTEGER, modelMs INTEGER, inputTokens INTEGER, outputTokens INTEGER,
    sets TEXT NOT NULL, events TEXT NOT NULL,
    PRIMARY KEY (at, seq)
  ) WITHOUT ROWID;
  CREATE INDEX turns_by_session ON turns (session, turn);
  CREATE INDEX turns_by_tenant ON turns (tenant, at, seq) WHERE tenant <> '';
  CREATE INDEX turns_by_user ON turns (user, at, seq) WHERE user <> 0;
  CREATE INDEX turns_reviewed ON turns (at, seq) WHERE verdict IS NOT NULL;
  CREATE INDEX turns_to_review ON turns (suspicion, at, seq) WHERE suspicion IS NOT NULL AND verdict IS NULL;

  CREATE VIRTUAL TABLE search USING fts5 (
    text, content = '', columnsize = 0, detail = none, tokenize = 'trigram case_sensitive 1'
  );
  INSERT INTO search (search, rank) VALUES ('secure-delete', 1);

  CREATE TABLE lists (
    at INTEGER, session INTEGER, revision INTEGER,
    tenant TEXT NOT NULL, user INTEGER NOT NULL, tags INTEGER NOT NULL, locale TEXT NOT NULL,
    texts INTEGER NOT NULL, ending TEXT NOT NULL, turn INTEGER,
    PRIMARY KEY (at, session, revision)
  ) WITHOUT ROWID;
  CREATE INDEX lists_by_session ON lists (session, turn, ending);
  CREATE INDEX lists_by_tenant ON lists (tenant, at) WHERE tenant <> '';
  CREATE INDEX lists_by_user ON lists (user, at) WHERE user <> 0;

  CREATE TABLE counts (
    span INTEGER, at INTEGER, tenant TEXT, tags INTEGER, locale TEXT, tally TEXT NOT NULL,
    UNIQUE (span, at, tenant, tags, locale)
  );
  CREATE INDEX counts_by_tenant ON counts (tenant, span, at) WHERE tenant <> '';
  CREATE TABLE recent_counts (at INTEGER, tenant TEXT, tags INTEGER, locale TEXT, tally TEXT NOT NULL);

  CREATE TABLE terms (
    id INTEGER PRIMARY KEY, kind TEXT NOT NULL, digest BLOB NOT NULL, locale TEXT NOT NULL,
    uses INTEGER NOT NULL, UNIQUE (digest, locale)
  );
  CREATE INDEX terms_by_uses ON terms (kind, uses, digest, locale);
  CREATE TABLE term_uses (at INTEGER, seq INTEGER, term INTEGER, PRIMARY KEY (at, seq, term)) WITHOUT ROWID;
  CREATE INDEX uses_by_term ON term_uses (term, at, seq);
  CREATE TABLE term_counts (
    term INTEGER, span INTEGER, at INTEGER, tenant TEXT, tags INTEGER, locale TEXT, uses INTEGER NOT NULL,
    PRIMARY KEY (term, span, at, tenant, tags, locale)
  ) WITHOUT ROWID;

  PRAGMA user_version = ${VERSION};
`;

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
/** The furthest that a `Date` reaches. It is a whole number of days. */
export const ALL_TIME = 8.64e15;

/** A space as its rows name it. */
export const tenantColumn = ({ tenant }: Space): string => tenant ?? '';
export const tenantOf = (row: { readonly tenant: string }): string | null => row.tenant || null;

export const startOf = (at: number, span: number): number => Math.floor(at / span) * span;

/** What counts are kept apart by. */
export interface Segment {
  readonly at: number;
  readonly tenant: string;
  readonly tags: number;
  readonly locale: string;
}

/** Whose a turn or a list is, and when it was. */
export interface Placement extends Segment {
  readonly session: number;
  readonly user: number;
}

export interface TurnKey {
  readonly at: number;
  readonly seq: number;
}
