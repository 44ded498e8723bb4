import { NO_STREAM, type Snapshot } from '@whichone/engine/ports';
import type { Database } from 'better-sqlite3';
import { PAGE_SIZE } from './database.js';
import { isCorruption, withStoreErrors } from './failures.js';
import { Scrubber } from './scrubber.js';
import { prepareStatements, type Statements } from './statements.js';

/** Plain data, so that it can be sent to another thread. */
export type Write =
  | {
      readonly type: 'append' | 'supplant';
      readonly stream: string;
      readonly expectedRevision: number;
      readonly lastRevision: number;
      readonly body: string;
    }
  | ({ readonly type: 'snapshot'; readonly stream: string } & Snapshot)
  | { readonly type: 'document'; readonly key: string; readonly body: string }
  | { readonly type: 'probe'; readonly bytes: number };

/** The pages of tables and indexes that an append may change besides its own. */
const APPEND_OVERHEAD_BYTES = 6 * PAGE_SIZE;

export interface Writer {
  /**
   * Makes the writes durable in one transaction, and says of each whether it was taken. An append is not, if its
   * stream is at another revision. Only one call may be under way.
   */
  commit(writes: readonly Write[]): Promise<boolean[]>;
  /** @throws StoreUnavailable while a commit that has timed out is still under way */
  assertAnswering?(): void;
  /** Finishes what purges it can. */
  close(): Promise<void>;
}

/** Writes on the calling thread, which waits for the disk meanwhile. */
export class DirectWriter implements Writer {
  private readonly sql: Statements;
  private readonly scrubber: Scrubber | undefined;
  private readonly transact: (writes: readonly Write[]) => boolean[];
  /** Where a probe tries its append: at the last stream whose write met a damaged page, if there was one. */
  private probedStream = 'probe';

  constructor(
    private readonly db: Database,
    onProblem?: (problem: string) => void,
  ) {
    this.sql = prepareStatements(db);
    const transaction = db.transaction((writes: readonly Write[]) =>
      writes.map((write) => this.tryTo(write)),
    );
    this.transact = (writes) => transaction.immediate(writes);
    this.scrubber = db.pragma('query_only', { simple: true }) ? undefined : new Scrubber(db, onProblem);
    this.scrubber?.schedule(0);
  }

  commit(writes: readonly Write[]): Promise<boolean[]> {
    return withStoreErrors(this.db, () => this.transact(writes));
  }

  close(): Promise<void> {
    return withStoreErrors(this.db, () => this.scrubber?.finish());
  }

  private tryTo(write: Write): boolean {
    try {
      return this.run(write);
    } catch (error) {
      if (isCorruption(error) && 'stream' in write) this.probedStream = write.stream;
      throw error;
    }
  }

  /** A write that is refused has changed nothing, so none needs a savepoint. */
  private run(write: Write): boolean {
    const { sql } = this;
    switch (write.type) {
      case 'snapshot':
        sql.saveSnapshot.run(write);
        return true;
      case 'document':
        sql.putDocument.run(write.key, write.body);
        return true;
      case 'probe':
        this.probe(write.bytes);
        return true;
      case 'append':
      case 'supplant':
        if ((sql.head.get(write.stream) ?? NO_STREAM) !== write.expectedRevision) return false;
        sql.insert.run(write.stream, write.lastRevision, write.body);
        if (write.type === 'supplant') this.beginPurge(write.stream, write.expectedRevision + 1);
        return true;
    }
  }

  /** Goes the way of an append and takes it back. The padding's pages do reach the disk, as zeros. */
  private probe(bytes: number): void {
    const { sql, probedStream } = this;
    this.db.exec('SAVEPOINT probe');
    sql.insert.run(probedStream, (sql.head.get(probedStream) ?? NO_STREAM) + 1, '');
    this.db.exec('ROLLBACK TO probe; RELEASE probe');
    sql.putPadding.run(bytes + APPEND_OVERHEAD_BYTES);
    sql.dropPadding.run();
  }

  private beginPurge(stream: string, keptFrom: number): void {
    this.sql.beginPurge.run(stream, keptFrom);
    this.sql.dropSnapshot.run(stream);
    this.scrubber?.schedule();
  }
}
