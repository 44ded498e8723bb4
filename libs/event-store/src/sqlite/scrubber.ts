import type { Database } from 'better-sqlite3';
import { BUSY_TIMEOUT_MS } from './database.js';
import { isSqliteError } from './failures.js';

const ROWS_A_STEP = 200;
/** Erasures that come close together share one checkpoint. */
const DELAY_MS = 100;

interface Purge {
  readonly stream: string;
  readonly keptFrom: number;
  readonly zeroedBelow: number;
}

/**
 * Removes the bytes of purged commits, which readers already skip, from the database and its write-ahead log.
 * It works in short steps between other writes, and `purges` holds its progress for after a crash.
 */
export class Scrubber {
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly db: Database) {}

  schedule(delayMs = DELAY_MS): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      const state = this.step();
      if (state !== 'done') this.schedule(state === 'blocked' ? DELAY_MS : 0);
    }, delayMs).unref();
  }

  /** Does at once what can be done. Anything left is taken up when the store is next opened. */
  finish(): void {
    clearTimeout(this.timer);
    while (this.step() === 'more');
  }

  private step(): 'more' | 'blocked' | 'done' {
    try {
      const purges = this.db
        .prepare<[], Purge>(
          `SELECT stream, kept_from AS keptFrom, zeroed_below AS zeroedBelow FROM purges
           WHERE NOT finished LIMIT ${ROWS_A_STEP}`,
        )
        .all();
      if (purges.length === 0) return 'done';
      const toZero = purges.filter(({ keptFrom, zeroedBelow }) => zeroedBelow < keptFrom);
      if (toZero.length > 0) this.db.transaction(() => this.zeroSome(toZero)).immediate();
      else if (this.emptyWriteAheadLog()) this.db.transaction(() => this.markFinished(purges)).immediate();
      else return 'blocked';
      return 'more';
    } catch (error) {
      if (isSqliteError(error)) return 'blocked';
      throw error;
    }
  }

  private zeroSome(purges: readonly Purge[]): void {
    const select = this.db
      .prepare<Purge & { limit: number }, number>(
        `SELECT last_revision FROM commits
         WHERE stream = :stream AND last_revision >= :zeroedBelow AND last_revision < :keptFrom
         ORDER BY last_revision LIMIT :limit`,
      )
      .pluck();
    const zero = this.db.prepare(
      'UPDATE commits SET body = zeroblob(octet_length(body)) WHERE stream = ? AND last_revision = ?',
    );
    const advance = this.db.prepare('UPDATE purges SET zeroed_below = ? WHERE stream = ?');
    let limit = ROWS_A_STEP;
    for (const purge of purges) {
      const revisions = select.all({ ...purge, limit });
      for (const revision of revisions) zero.run(purge.stream, revision);
      advance.run(revisions.length === 0 ? purge.keptFrom : Math.max(...revisions) + 1, purge.stream);
      limit -= revisions.length;
      if (limit === 0) return;
    }
  }

  /** Fails while another process reads. Waiting for it here would stop the event loop. */
  private emptyWriteAheadLog(): boolean {
    this.db.pragma('busy_timeout = 0');
    try {
      return this.db.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) === 0;
    } finally {
      this.db.pragma(`busy_timeout = ${BUSY_TIMEOUT_MS}`);
    }
  }

  private markFinished(purges: readonly Purge[]): void {
    const mark = this.db.prepare(
      'UPDATE purges SET finished = 1 WHERE stream = :stream AND kept_from = :keptFrom',
    );
    for (const purge of purges) mark.run(purge);
  }
}
