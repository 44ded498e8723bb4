import type { Database } from 'better-sqlite3';
import { messageOf } from '../errors.js';
import { BUSY_TIMEOUT_MS } from './database.js';
import { isSqliteError } from './failures.js';

const ROWS_A_STEP = 200;
/** Erasures that come close together share one checkpoint. */
const DELAY_MS = 100;

const UNFINISHED = `
  SELECT stream, kept_from AS keptFrom, zeroed_below AS zeroedBelow FROM purges WHERE NOT finished LIMIT ?`;
const REVISIONS_TO_ZERO = `
  SELECT last_revision FROM commits
  WHERE stream = :stream AND last_revision >= :zeroedBelow AND last_revision < :keptFrom
  ORDER BY last_revision LIMIT :limit`;
const ZERO = 'UPDATE commits SET body = zeroblob(octet_length(body)) WHERE stream = ? AND last_revision = ?';
const ADVANCE = 'UPDATE purges SET zeroed_below = ? WHERE stream = ?';
const FINISH = 'UPDATE purges SET finished = 1 WHERE stream = :stream AND kept_from = :keptFrom';

interface Purge {
  readonly stream: string;
  readonly keptFrom: number;
  readonly zeroedBelow: number;
}

type Progress = 'zeroing' | 'finished some' | 'blocked' | 'idle';

/**
 * Removes the bytes of purged commits, which readers already skip, from the database and its write-ahead log.
 * It works in short steps between other writes, and `purges` holds its progress for after a crash.
 */
export class Scrubber {
  private timer: NodeJS.Timeout | undefined;
  private lastProblem: string | undefined;

  constructor(
    private readonly db: Database,
    private readonly onProblem?: (problem: string) => void,
  ) {}

  schedule(delayMs = DELAY_MS): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      const progress = this.tryStep();
      if (progress !== 'idle') this.schedule(progress === 'zeroing' ? 0 : DELAY_MS);
    }, delayMs).unref();
  }

  /** Does at once what can be done. Anything left is taken up when the store is next opened. */
  finish(): void {
    clearTimeout(this.timer);
    let progress: Progress;
    do progress = this.tryStep();
    while (progress !== 'idle' && progress !== 'blocked');
  }

  /** Never waits for another process's lock, which would stop the event loop. */
  private tryStep(): Progress {
    this.db.pragma('busy_timeout = 0');
    try {
      const progress = this.step();
      if (progress === 'idle') this.lastProblem = undefined;
      return progress;
    } catch (error) {
      if (!isSqliteError(error)) throw error;
      if (!isSqliteError(error, 'SQLITE_BUSY')) this.report(messageOf(error));
      return 'blocked';
    } finally {
      this.db.pragma(`busy_timeout = ${BUSY_TIMEOUT_MS}`);
    }
  }

  private report(problem: string): void {
    if (problem !== this.lastProblem)
      this.onProblem?.(`erased words are still in the file: SQLite: ${problem}`);
    this.lastProblem = problem;
  }

  private step(): Progress {
    const purges = this.db.prepare<[number], Purge>(UNFINISHED).all(ROWS_A_STEP);
    if (purges.length === 0) return 'idle';
    const toZero = purges.filter(({ keptFrom, zeroedBelow }) => zeroedBelow < keptFrom);
    if (!this.db.transaction(() => this.zeroSome(toZero)).immediate()) return 'zeroing';

    const readerInTheWay = this.db.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) !== 0;
    if (readerInTheWay) return 'blocked';
    const finish = this.db.prepare(FINISH);
    this.db.transaction(() => purges.forEach((purge) => finish.run(purge))).immediate();
    return 'finished some';
  }

  /** Whether that was all of them. */
  private zeroSome(purges: readonly Purge[]): boolean {
    const select = this.db.prepare<Purge & { limit: number }, number>(REVISIONS_TO_ZERO).pluck();
    const zero = this.db.prepare(ZERO);
    const advance = this.db.prepare(ADVANCE);
    let limit = ROWS_A_STEP;
    for (const purge of purges) {
      const revisions = select.all({ ...purge, limit });
      for (const revision of revisions) zero.run(purge.stream, revision);
      limit -= revisions.length;
      advance.run(limit > 0 ? purge.keptFrom : Math.max(...revisions) + 1, purge.stream);
      if (limit === 0) return false;
    }
    return true;
  }
}
