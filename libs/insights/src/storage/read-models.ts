import { rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';
import { ReadModelsInvalid } from '../errors.js';
import { phraseOf } from '../fold-text.js';
import type { Counts } from '../tally.js';
import { Attributes } from './attributes.js';
import { readMeta, writeMeta } from './meta.js';
import { parseStored } from './parse-stored.js';
import { SCHEMA, VERSION } from './schema.js';
import { Sql } from './sql.js';
import { Texts } from './texts.js';

export const pathIn = (folder: string): string => join(folder, 'read-models.db');

/** The open file. Whoever opens or discards it must hold the folder's lock. */
export class ReadModels {
  readonly sql: Sql;
  readonly texts: Texts;
  readonly attributes: Attributes;
  private readonly inode: bigint | undefined;
  /** The write-ahead log may hold erased words. After a crash it still does. */
  private needsScrub = true;

  /**
   * @param formerTotals if the file is new: those of the one that it replaces
   * @throws ReadModelsInvalid if the file is of another version or another store
   */
  static open(folder: string, identity: string, formerTotals: Counts = {}): ReadModels {
    const db = new Sqlite(pathIn(folder), { timeout: 100 });
    try {
      const models = new ReadModels(db);
      db.transaction(() => models.claim(identity, formerTotals)).immediate();
      return models;
    } catch (error) {
      db.close();
      throw error;
    }
  }

  static discard(folder: string): void {
    for (const suffix of ['', '-wal', '-shm']) rmSync(pathIn(folder) + suffix, { force: true });
  }

  private constructor(private readonly db: Database) {
    db.pragma('page_size = 8192');
    db.pragma('journal_mode = WAL');
    // A power cut may lose the last batches, but their checkpoint goes with them.
    db.pragma('synchronous = NORMAL');
    db.pragma('secure_delete = ON');
    // 4 MB at a time. A larger sync holds up the log's own, and with it every turn.
    db.pragma('wal_autocheckpoint = 500');
    // 4 MB. The operating system caches the file too.
    db.pragma('cache_size = -4000');
    db.function('phrase_of', (json: string) => phraseOf((parseStored(json) as { text?: string }).text ?? ''));
    this.sql = new Sql(db);
    this.texts = new Texts(this.sql);
    this.attributes = new Attributes(this.sql, this.texts);
    this.inode = inodeOf(db.name);
  }

  /** A file that is deleted while it is open goes on working, unseen. */
  isStillInPlace(): boolean {
    return inodeOf(this.db.name) === this.inode;
  }

  noteErasure(): void {
    this.needsScrub = true;
  }

  /**
   * Takes erased words out of the write-ahead log.
   *
   * @returns whether it could: an outside reader can put that off until the next call
   */
  scrub(): boolean {
    if (!this.needsScrub) return true;
    this.emptyWriteAheadLog();
    if (this.texts.compact()) this.emptyWriteAheadLog();
    return !this.needsScrub;
  }

  close(): void {
    this.db.close();
  }

  private emptyWriteAheadLog(): void {
    this.needsScrub = this.db.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) !== 0;
  }

  private claim(identity: string, formerTotals: Counts): void {
    if (!this.sql.get('SELECT 1 FROM sqlite_schema')) {
      this.db.exec(SCHEMA);
      writeMeta(this.sql, 'identity', identity);
      writeMeta(this.sql, 'formerTotals', formerTotals);
    } else if (this.db.pragma('user_version', { simple: true }) !== VERSION) {
      throw new ReadModelsInvalid('they were built by another release', true);
    } else if (readMeta(this.sql, 'identity') !== identity) {
      throw new ReadModelsInvalid('they were built from another store');
    }
  }
}

const inodeOf = (path: string): bigint | undefined =>
  statSync(path, { bigint: true, throwIfNoEntry: false })?.ino;
