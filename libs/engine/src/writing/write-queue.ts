import type { SessionKey } from '@whichone/contract';
import { nameOf, Overloaded } from '../errors.js';
import { StoreUnavailable } from '../ports/index.js';

const WRITES_A_SESSION = 1024;
const QUEUED_BYTES = 64 * 1024 * 1024;
/** What a waiting request holds besides its body. */
const REQUEST_BYTES = 8 * 1024;

interface Lane {
  length: number;
  last: Promise<unknown> | undefined;
}

/** Runs a session's writes one at a time, so that they do not conflict. Correctness never depends on it. */
export class WriteQueue {
  private readonly lanes = new Map<string, Lane>();
  private bytes = 0;

  /** @throws Overloaded if the session or the process already has its fill */
  assertRoom(key: SessionKey): void {
    if ((this.lanes.get(key)?.length ?? 0) >= WRITES_A_SESSION) {
      throw new Overloaded('session', `${nameOf(key)} already has ${WRITES_A_SESSION} writes waiting`);
    }
    if (this.bytes >= QUEUED_BYTES) throw new Overloaded('service', 'too many writes are waiting');
  }

  async run<T>(key: SessionKey, bodyBytes: number, task: () => Promise<T>): Promise<T> {
    const lane = this.lanes.get(key) ?? { length: 0, last: undefined };
    // Writes behind one that found the store away share its fate, and do not each wait for a time-out in turn.
    const afterFailure = (error: unknown): Promise<T> =>
      error instanceof StoreUnavailable ? Promise.reject(error) : task();
    const result = lane.last ? lane.last.then(task, afterFailure) : task();
    this.lanes.set(key, lane);
    lane.last = result;
    lane.length++;
    this.bytes += REQUEST_BYTES + bodyBytes;
    try {
      return await result;
    } finally {
      this.bytes -= REQUEST_BYTES + bodyBytes;
      if (--lane.length === 0) this.drop(key, lane);
    }
  }

  /** The tables that a map has outgrown keep its entries until a major collection, so they must hold nothing. */
  private drop(key: SessionKey, lane: Lane): void {
    lane.last = undefined;
    this.lanes.delete(key);
  }
}
