import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { StoreUnavailable, StoreUnusable } from '@whichone/engine/ports';
import Sqlite, { type Database } from 'better-sqlite3';
import { messageOf, NewerStoreFormat, NoStore } from '../errors.js';
import { isSqliteError } from './failures.js';
import { assertOwnsItsLog } from './leftover-log.js';

const FILE_NAME = 'events.db';
/** "WhOn" */
const APPLICATION_ID = 0x57684f6e;
const FORMAT = 1;
const OPEN_ATTEMPTS = 20;
/** The system caches the file too, and a reader's cache is emptied by every commit. */
const CACHE_KIB = { writer: 8000, reader: 2000 };

/** A turn's row is over 1 KB, so smaller pages would be left up to half empty. */
export const PAGE_SIZE = 8192;
export const BUSY_TIMEOUT_MS = 2000;

/*
 * When SQLite rebalances a table it leaves copies of rows in the unused parts of pages, out of the reach of
 * secure_delete. So no words may ever be in a row that moves:
 * - `commits` only grows at its end, and a purge overwrites bodies with as many zeros.
 * - `snapshots.padding` pushes the body out to overflow pages, which stay put and are zeroed when freed.
 */
const SCHEMA = `
  CREATE TABLE store (identity TEXT NOT NULL);
  CREATE TABLE commits (
    position INTEGER PRIMARY KEY AUTOINCREMENT,
    stream TEXT NOT NULL,
    last_revision INTEGER NOT NULL,
    body TEXT NOT NULL,
    UNIQUE (stream, last_revision)
  );
  CREATE TABLE purges (
    stream TEXT PRIMARY KEY,
    kept_from INTEGER NOT NULL,
    zeroed_below INTEGER NOT NULL DEFAULT 0,
    finished INTEGER NOT NULL DEFAULT 0
  ) WITHOUT ROWID;
  CREATE INDEX unfinished_purges ON purges (stream) WHERE NOT finished;
  CREATE TABLE snapshots (
    stream TEXT PRIMARY KEY,
    revision INTEGER NOT NULL,
    padding BLOB NOT NULL,
    body TEXT NOT NULL
  );
  CREATE TABLE documents (key TEXT PRIMARY KEY, body TEXT NOT NULL);
  PRAGMA application_id = ${APPLICATION_ID};
  PRAGMA user_version = ${FORMAT};
`;

/** Only `create` begins a store where there is none. */
export type Access = 'read' | 'write' | 'create';

/** @throws StoreUnusable */
export async function openDatabase(folder: string, access: Access): Promise<Database> {
  const path = join(folder, FILE_NAME);
  for (let attempt = 1; ; attempt++) {
    try {
      return connect(folder, path, access);
    } catch (error) {
      if (error instanceof StoreUnusable) throw error;
      // Two processes that turn on WAL together are not made to wait for each other.
      const busy = isSqliteError(error, 'SQLITE_BUSY');
      if (!busy || attempt === OPEN_ATTEMPTS)
        throw new StoreUnusable(`cannot use ${path}: ${messageOf(error)}`);
      await sleep(10 * attempt);
    }
  }
}

function connect(folder: string, path: string, access: Access): Database {
  if (access === 'create') mkdirSync(folder, { recursive: true, mode: 0o700 });
  assertOwnsItsLog(path, access !== 'read');
  if (access !== 'create') {
    if (!existsSync(path)) throw new NoStore(`there is no event store in ${folder}`);
    if (statSync(path).size === 0) throw new NoStore(`${path} is empty`);
  }
  // A read-only connection leaves a log that it finds alone, but cannot remove one that it had to create.
  const readonly = access === 'read' && existsSync(`${path}-wal`);
  return prepare(new Sqlite(path, { readonly, timeout: BUSY_TIMEOUT_MS }), access);
}

/** One more connection to a database that is open. If its file is gone, it must not begin an empty one. */
export function reopenDatabase(path: string): Database {
  try {
    // Beside an empty file, SQLite would delete the write-ahead log.
    if (existsSync(path) && statSync(path).size === 0) throw new Error(`${path} is empty`);
    return prepare(new Sqlite(path, { fileMustExist: true, timeout: BUSY_TIMEOUT_MS }), 'write');
  } catch (error) {
    // SQLite's own errors lose their message on the way out of a thread.
    throw new StoreUnavailable(messageOf(error));
  }
}

export function openMemoryDatabase(): Database {
  return prepare(new Sqlite(':memory:'), 'create');
}

function prepare(db: Database, access: Access): Database {
  try {
    if (db.transaction(isBlank)(db) && access !== 'create') throw new NoStore(`${db.name} is empty`);
    db.pragma(`cache_size = -${access === 'read' ? CACHE_KIB.reader : CACHE_KIB.writer}`);
    if (access === 'read') return db.exec('PRAGMA query_only = ON');
    db.pragma(`page_size = ${PAGE_SIZE}`);
    db.pragma('journal_mode = WAL');
    db.pragma('synchronous = FULL');
    db.pragma('secure_delete = ON');
    db.pragma('temp_store = MEMORY');
    db.transaction(createSchema).immediate(db);
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

function createSchema(db: Database): void {
  if (!isBlank(db)) return;
  db.exec(SCHEMA);
  db.prepare('INSERT INTO store VALUES (?)').run(randomUUID());
}

/** @throws StoreUnusable if the database is neither blank nor one that we can read */
function isBlank(db: Database): boolean {
  if (db.prepare('SELECT 1 FROM sqlite_schema').get() === undefined) return true;
  if (db.pragma('application_id', { simple: true }) !== APPLICATION_ID) {
    throw new StoreUnusable(`${db.name} is not a Whichone event store`);
  }
  const format = db.pragma('user_version', { simple: true }) as number;
  if (format > FORMAT) throw new NewerStoreFormat(db.name, format, FORMAT);
  return false;
}
