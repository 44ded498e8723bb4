import { LRUCache } from 'lru-cache';

const BURST_SECONDS = 4;
const MIN_BURST = 10;
/** Forgetting the least recent only ever gives a quiet session its burst back early. */
const SESSIONS_TRACKED = 10_000;

/** A token bucket for each session, kept as one number: the time at which it will be full again. */
export class RateLimit {
  private readonly fullAt = new LRUCache<string, number>({ max: SESSIONS_TRACKED });
  private readonly intervalMs: number;
  private readonly burstMs: number;

  constructor(perSecond: number) {
    this.intervalMs = 1000 / perSecond;
    this.burstMs = this.intervalMs * Math.max(MIN_BURST, perSecond * BURST_SECONDS);
  }

  /** Takes a token and gives 0, or gives the milliseconds until there will be one. */
  take(sessionId: string, now: number): number {
    const debtMs = Math.max((this.fullAt.get(sessionId) ?? now) - now, 0) + this.intervalMs;
    if (debtMs > this.burstMs) return debtMs - this.burstMs;
    this.fullAt.set(sessionId, now + debtMs);
    return 0;
  }
}
