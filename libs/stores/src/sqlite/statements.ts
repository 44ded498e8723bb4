import type { Row, Snapshot } from '@whichone/engine/ports';
import type { Database, Statement } from 'better-sqlite3';
import { PAGE_SIZE } from './database.js';

type LogRow = [position: number, stream: string, lastRevision: number, body: string | null];

interface Page {
  readonly stream: string;
  readonly after: number;
  readonly limit: number;
}

export interface Statements {
  readonly identity: Statement<[], string>;
  readonly end: Statement<[], number | null>;
  readonly head: Statement<[stream: string], number | null>;
  readonly insert: Statement<[stream: string, lastRevision: number, body: string]>;
  readonly read: Statement<Page, Row>;
  /** The last revisions of the rows of `read`, from the index alone. */
  readonly revisions: Statement<[Page], number>;
  /** A purged row has no body. */
  readonly log: Statement<[after: number], LogRow>;
  readonly names: Statement<[after: string, limit: number], string>;
  readonly beginPurge: Statement<[stream: string, keptFrom: number]>;
  readonly unfinishedPurges: Statement<[], string>;
  readonly loadSnapshot: Statement<[stream: string], Snapshot>;
  readonly saveSnapshot: Statement<Snapshot & { stream: string }>;
  readonly dropSnapshot: Statement<[stream: string]>;
  readonly putDocument: Statement<[key: string, body: string]>;
  readonly getDocument: Statement<[key: string], string>;
  readonly putPadding: Statement<[bytes: number]>;
  readonly dropPadding: Statement<[]>;
}

const KEPT_FROM = 'coalesce((SELECT kept_from FROM purges WHERE stream = :stream), 0)';
const PAGE = `
  FROM commits WHERE stream = :stream AND last_revision >= max(:after + 1, ${KEPT_FROM})
  ORDER BY last_revision LIMIT :limit + 0`;

export function prepareStatements(db: Database): Statements {
  const column = <Parameters extends unknown[], Value>(sql: string): Statement<Parameters, Value> =>
    db.prepare(sql).pluck() as Statement<Parameters, Value>;
  return {
    identity: column('SELECT identity FROM store'),
    end: column('SELECT max(position) FROM commits'),
    head: column('SELECT max(last_revision) FROM commits WHERE stream = ?'),
    insert: db.prepare('INSERT INTO commits (stream, last_revision, body) VALUES (?, ?, ?)'),
    read: db.prepare(`SELECT stream, last_revision AS lastRevision, body ${PAGE}`),
    revisions: column(`SELECT last_revision ${PAGE}`),
    log: db
      .prepare<[number], LogRow>(
        `SELECT position, stream, last_revision, iif(last_revision < kept_from, NULL, body)
         FROM commits LEFT JOIN purges USING (stream) WHERE position > ? ORDER BY position`,
      )
      .raw(),
    names: column('SELECT DISTINCT stream FROM commits WHERE stream > ? ORDER BY stream LIMIT ?'),
    beginPurge: db.prepare(`
      INSERT INTO purges (stream, kept_from) VALUES (?, ?)
      ON CONFLICT DO UPDATE SET kept_from = excluded.kept_from, finished = 0`),
    unfinishedPurges: column('SELECT stream FROM purges WHERE NOT finished'),
    loadSnapshot: db.prepare('SELECT revision, body FROM snapshots WHERE stream = ?'),
    saveSnapshot: db.prepare(`
      INSERT INTO snapshots SELECT :stream, :revision, zeroblob(${PAGE_SIZE}), :body WHERE :revision >= ${KEPT_FROM}
      ON CONFLICT DO UPDATE SET revision = excluded.revision, body = excluded.body
      WHERE excluded.revision >= revision`),
    dropSnapshot: db.prepare('DELETE FROM snapshots WHERE stream = ?'),
    putDocument: db.prepare('INSERT OR IGNORE INTO documents VALUES (?, ?)'),
    getDocument: column('SELECT body FROM documents WHERE key = ?'),
    putPadding: db.prepare(`REPLACE INTO documents VALUES ('padding', zeroblob(?))`),
    dropPadding: db.prepare(`DELETE FROM documents WHERE key = 'padding'`),
  };
}
