import { type Commit, type Damage, DamagedStream, decodeRow, type Row } from '@whichone/engine/ports';

/** A page of a stream, or a batch of the log, stops at the commit that brings it to this size. */
export const PAGE_BYTES = 2 * 1024 * 1024;
export const BATCH_COMMITS = 256;

/** The commits of a `read`, marked if it was their size that ended it. */
export function pageOf(commits: Commit[], isCutShort: boolean): Commit[] {
  const last = commits.at(-1);
  return last && isCutShort ? commits.with(-1, { ...last, endsPage: true }) : commits;
}

/** A subscriber is told of a row that cannot be read, and goes on. */
export function decodeBatch(rows: readonly Row[]): { commits: Commit[]; damaged?: Damage[] } {
  const commits: Commit[] = [];
  const damaged: Damage[] = [];
  for (const row of rows) {
    try {
      commits.push(decodeRow(row));
    } catch (error) {
      if (!(error instanceof DamagedStream)) throw error;
      damaged.push(error.damage);
    }
  }
  return damaged.length > 0 ? { commits, damaged } : { commits };
}
