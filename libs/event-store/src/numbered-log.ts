import { setImmediate as nextTick } from 'node:timers/promises';
import { StoreUnavailable, UnknownPosition } from './errors.js';
import type { CommitBatch, Position } from './event-store.js';
import { pause } from './pause.js';

/** A page of a subscription stops at the row that reaches either limit. */
export const PAGE_ROWS = 256;
export const PAGE_BYTES = 2 * 1024 * 1024;

const POLL_MS = 25;
const RETRY_MS = 250;
const NAMES_A_PAGE = 500;

/** A log whose commits are numbered upwards from 1, in the order in which they become visible. */
export interface NumberedLog {
  end(): Promise<Position>;
  page(after: Position): Promise<CommitBatch>;
}

/**
 * `EventStore.subscribe`, by polling. That sees other processes' commits as it sees ours, costs a writer
 * nothing, and under load gathers commits into batches that are cheap to project.
 */
export async function* poll(
  log: NumberedLog,
  after: Position | null,
  signal: AbortSignal,
): AsyncIterable<CommitBatch> {
  let position = after ?? '0';
  let positionChecked = false;
  let caughtUp = false;
  while (!signal.aborted) {
    let batch: CommitBatch;
    try {
      if (!positionChecked) await assertReached(log, position);
      positionChecked = true;
      batch = await log.page(position);
    } catch (error) {
      if (!(error instanceof StoreUnavailable)) throw error;
      // The store may come back from a backup.
      positionChecked = false;
      await pause(RETRY_MS, signal);
      continue;
    }
    if (batch.position !== position || !caughtUp) yield batch;
    ({ position, caughtUp } = batch);
    await (caughtUp ? pause(POLL_MS, signal) : nextTick());
  }
}

async function assertReached(log: NumberedLog, position: Position): Promise<void> {
  if (!/^\d+$/.test(position) || Number(position) > Number(await log.end())) {
    throw new UnknownPosition(position);
  }
}

/** `EventStore.streams`, from a query for the next names in order. */
export async function* pageNames(
  namesAfter: (name: string, limit: number) => Promise<string[]>,
): AsyncIterable<string> {
  let last: string | undefined = '';
  while (last !== undefined) {
    const names: string[] = await namesAfter(last, NAMES_A_PAGE);
    yield* names;
    last = names.at(-1);
  }
}
