import { setTimeout } from 'node:timers/promises';
import { type CommitBatch, type Position, StoreUnavailable } from '@whichone/engine/ports';
import { DamagedStore } from './errors.js';

/** How long a subscriber that has caught up lets commits gather. */
export const GATHER_MS = 25;

const RETRY_MS = 250;

/** Waits for `ms`, or until `signal` aborts. */
export async function pause(ms: number, signal: AbortSignal): Promise<void> {
  await setTimeout(ms, undefined, { signal }).catch(() => undefined);
}

/** `EventStore.subscribe`, from a `follow` that ends with the first outage. */
export async function* resubscribing(
  follow: (after: Position) => AsyncIterable<CommitBatch>,
  after: Position,
  signal: AbortSignal,
): AsyncIterable<CommitBatch> {
  let position = after;
  while (!signal.aborted) {
    try {
      for await (const batch of follow(position)) {
        position = batch.position;
        yield batch;
      }
    } catch (error) {
      if (!(error instanceof StoreUnavailable) || error instanceof DamagedStore) throw error;
    }
    await pause(RETRY_MS, signal);
  }
}
