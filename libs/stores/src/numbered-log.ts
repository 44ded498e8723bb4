import { setImmediate } from 'node:timers/promises';
import { type CommitBatch, type Position, UnknownPosition } from '@whichone/engine/ports';
import { GATHER_MS, pause, resubscribing } from './subscription.js';

const NAMES_A_PAGE = 500;

/** A log whose commits are numbered upwards from 1, in the order in which they become visible. */
export interface NumberedLog {
  end(): Promise<Position>;
  batchAfter(position: Position): Promise<CommitBatch>;
}

/**
 * `EventStore.subscribe`, by polling. That sees other processes' commits as it sees ours, costs a writer
 * nothing, and under load gathers commits into batches that are cheap to project.
 */
export function subscribeByPolling(
  log: NumberedLog,
  after: Position | null,
  signal: AbortSignal,
): AsyncIterable<CommitBatch> {
  return resubscribing((position) => follow(log, position, signal), after ?? '0', signal);
}

async function* follow(log: NumberedLog, after: Position, signal: AbortSignal): AsyncIterable<CommitBatch> {
  if (!/^\d+$/.test(after) || Number(after) > Number(await log.end())) throw new UnknownPosition(after);
  let position = after;
  let caughtUp = false;
  while (!signal.aborted) {
    const batch = await log.batchAfter(position);
    if (batch.position !== position || !caughtUp) yield batch;
    ({ position, caughtUp } = batch);
    await (caughtUp ? pause(GATHER_MS, signal) : setImmediate());
  }
}

/** `EventStore.streams`, from a query for the next names in order. */
export async function* namesInPages(
  namesAfter: (name: string, limit: number) => Promise<string[]>,
): AsyncIterable<string> {
  let last: string | undefined = '';
  while (last !== undefined) {
    const names: string[] = await namesAfter(last, NAMES_A_PAGE);
    yield* names;
    last = names.at(-1);
  }
}
