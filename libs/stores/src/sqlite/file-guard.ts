import { type BigIntStats, statSync } from 'node:fs';
import { basename } from 'node:path';
import { StoreUnavailable } from '@whichone/engine/ports';
import type { Database } from 'better-sqlite3';
import { isCorruption, withStoreErrors } from './failures.js';

/**
 * Stands between a store and its database. SQLite goes on writing to a file that was removed, replaced or
 * damaged, and those writes are gone after a restart. So once a check has failed here, nothing more is done
 * until that same check passes.
 */
export class FileGuard {
  private readonly files: OpenFile[];
  private failedCheck: (() => unknown) | undefined;

  constructor(private readonly db: Database) {
    const hasLog = db.pragma('journal_mode', { simple: true }) === 'wal';
    this.files = hasLog ? [new OpenFile(db.name, 'never'), new OpenFile(`${db.name}-wal`, 'sometimes')] : [];
  }

  run<Result>(work: () => Result): Promise<Result> {
    return withStoreErrors(this.db, () => {
      this.failedCheck?.();
      this.failedCheck = undefined;
      return work();
    });
  }

  /** As `run`, for a read that writes depend on. If it meets damage, it is the check that has to pass. */
  runVital<Result>(read: () => Result): Promise<Result> {
    return this.run(() => {
      try {
        return read();
      } catch (error) {
        if (isCorruption(error)) this.failedCheck = read;
        throw error;
      }
    });
  }

  /** Resolves if the files that are open are the ones that a restart would find. */
  checkFiles(): Promise<void> {
    const check = (): void => this.files.forEach((file) => file.assertInPlace());
    return this.run(() => {
      this.failedCheck = check;
      check();
      this.failedCheck = undefined;
    });
  }
}

class OpenFile {
  private last: BigIntStats | undefined;

  constructor(
    private readonly path: string,
    private readonly shrinks: 'never' | 'sometimes',
  ) {
    this.last = statsOf(path);
  }

  assertInPlace(): void {
    const now = statsOf(this.path);
    const change = this.changeTo(now);
    if (change) throw new StoreUnavailable(`${basename(this.path)} was ${change} while it was in use`);
    this.last = now;
  }

  private changeTo(now: BigIntStats | undefined): string | undefined {
    const { last } = this;
    if (!now) return 'removed';
    if (now.ino !== last?.ino || now.dev !== last.dev) return 'replaced';
    return this.shrinks === 'never' && now.size < last.size ? 'cut short or overwritten' : undefined;
  }
}

function statsOf(path: string): BigIntStats | undefined {
  try {
    return statSync(path, { bigint: true });
  } catch {
    return undefined;
  }
}
