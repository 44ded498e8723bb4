/** Raise it with any change to the tables or to what is counted: read models of another version are rebuilt. */
export const VERSION = 1;

/*
 * Times are milliseconds since 1970. `turns`, `lists` and `counts` are stored in the order of time, so the cost
 * of a query follows its period and not the size of the log. Whatever a person or a host wrote is in `words`;
 * the `user` and `tags` columns point there through `labels`, and are 0 for none.
 */
export const SCHEMA = `
  CREATE TABLE meta (key TEXT PRIMARY KEY, json TEXT NOT NULL) WITHOUT ROWID;
  CREATE TABLE words (id INTEGER PRIMARY KEY, json TEXT NOT NULL, searchable TEXT NOT NULL);
  CREATE TABLE labels (
    id INTEGER PRIMARY KEY, kind TEXT NOT NULL, digest BLOB NOT NULL UNIQUE, holders INTEGER NOT NULL
  );
  CREATE TABLE sessions (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, startedAt INTEGER NOT NULL, lastAt INTEGER NOT NULL,
    revision INTEGER NOT NULL, turns INTEGER NOT NULL, user INTEGER NOT NULL, tags INTEGER NOT NULL,
    memory TEXT NOT NULL
  );
  CREATE INDEX sessions_by_start ON sessions (startedAt);
  CREATE TABLE turns (
    at INTEGER, session INTEGER, turn INTEGER, revision INTEGER NOT NULL,
    user INTEGER NOT NULL, tags INTEGER NOT NULL, words INTEGER NOT NULL,
    kind TEXT NOT NULL, reason TEXT, source TEXT, via TEXT, rule TEXT, settledBy TEXT NOT NULL,
    unresolved INTEGER NOT NULL, corrected INTEGER NOT NULL, verdict TEXT,
    elapsedMs INTEGER, modelMs INTEGER, inputTokens INTEGER, outputTokens INTEGER,
    sets TEXT NOT NULL, events TEXT NOT NULL,
    PRIMARY KEY (at, session, turn)
  ) WITHOUT ROWID;
  CREATE INDEX turns_by_session ON turns (session, turn);
  CREATE INDEX unresolved_turns ON turns (at, user, tags, words) WHERE unresolved;
  CREATE TABLE lists (
    at INTEGER, session INTEGER, revision INTEGER,
    user INTEGER NOT NULL, tags INTEGER NOT NULL, ending TEXT NOT NULL, turn INTEGER,
    PRIMARY KEY (at, session, revision)
  ) WITHOUT ROWID;
  CREATE INDEX lists_by_session ON lists (session, turn, ending);
  CREATE TABLE counts (
    span INTEGER, at INTEGER, tags INTEGER, tally TEXT NOT NULL,
    PRIMARY KEY (span, at, tags)
  ) WITHOUT ROWID;
  PRAGMA user_version = ${VERSION};
`;

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
/** The lengths of the buckets in `counts`, longest first. */
export const SPANS = [HOUR, MINUTE] as const;

/** Who a turn or a list belongs to, and when. */
export interface Placed {
  readonly at: number;
  readonly session: number;
  readonly user: number;
  readonly tags: number;
}
