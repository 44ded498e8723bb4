import { setImmediate } from 'node:timers/promises';
import { StoreUnavailable } from '@whichone/engine/ports';

const MAX_QUEUED_WRITES = 10_000;
const MAX_QUEUED_BYTES = 64 * 1024 * 1024;
/** Keeps one transaction well within its time limit. */
const MAX_GROUP_BYTES = 4 * 1024 * 1024;

interface Waiting<Write, Result> {
  readonly write: Write;
  readonly bytes: number;
  readonly resolve: (result: Result) => void;
  readonly reject: (error: unknown) => void;
}

/**
 * Gives the writes of a tick, and those that arrive while a transaction is under way, one transaction between
 * them. `commit` answers each write in order; if it throws, they all fail.
 */
export class GroupCommit<Write, Result> {
  /** The size of the largest write that has failed since one as large succeeded. A full disk still takes less. */
  failingBytes = 0;

  private readonly queue: Waiting<Write, Result>[] = [];
  private queuedBytes = 0;
  private draining: Promise<void> | undefined;
  private closed = false;

  constructor(private readonly commit: (writes: Write[]) => Promise<Result[]>) {}

  submit(write: Write, bytes: number): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (this.closed) throw new StoreUnavailable('the store is closed');
      if (this.queue.length >= MAX_QUEUED_WRITES || this.queuedBytes + bytes > MAX_QUEUED_BYTES) {
        throw new StoreUnavailable('too many writes are waiting for the store');
      }
      this.queue.push({ write, bytes, resolve, reject });
      this.queuedBytes += bytes;
      this.draining ??= this.drain();
    });
  }

  /** Takes no more writes, and waits for those that it took. */
  async close(): Promise<void> {
    this.closed = true;
    await this.draining;
  }

  private async drain(): Promise<void> {
    await setImmediate();
    while (this.queue.length > 0) {
      const group = this.take(MAX_GROUP_BYTES);
      const largest = Math.max(...group.map(({ bytes }) => bytes));
      try {
        const results = await this.commit(group.map(({ write }) => write));
        if (largest >= this.failingBytes) this.failingBytes = 0;
        results.forEach((result, index) => group[index]?.resolve(result));
      } catch (error) {
        this.failingBytes = Math.max(this.failingBytes, largest);
        // Those who queued behind a store that hangs have waited long enough already.
        for (const { reject } of [...group, ...this.take(Infinity)]) reject(error);
      }
    }
    this.draining = undefined;
  }

  private take(maxBytes: number): Waiting<Write, Result>[] {
    let count = 0;
    let taken = 0;
    for (const { bytes } of this.queue) {
      count++;
      taken += bytes;
      if (taken >= maxBytes) break;
    }
    this.queuedBytes -= taken;
    return this.queue.splice(0, count);
  }
}
