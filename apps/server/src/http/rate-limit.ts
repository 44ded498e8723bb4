import { LRUCache } from 'lru-cache';

const MIN_BURST = 10;
/** Forgetting the least recent only ever gives a quiet one its burst back early. */
const TRACKED = 10_000;

/** A token bucket for each session or tenant, kept as one number: the time at which it will be full again. */
export class RateLimit {
  private readonly fullAt = new LRUCache<string, number>({ max: TRACKED });
  private readonly intervalMs: number;
  private readonly burstMs: number;

  constructor(perSecond: number, burstSeconds: number) {
    this.intervalMs = 1000 / perSecond;
    this.burstMs = this.intervalMs * Math.max(MIN_BURST, perSecond * burstSeconds);
  }

  /** Takes a token and gives 0, or gives the milliseconds until there will be one. */
  take(name: string, now: number): number {
    const debtMs = Math.max((this.fullAt.get(name) ?? now) - now, 0) + this.intervalMs;
    if (debtMs > this.burstMs) return debtMs - this.burstMs;
    this.fullAt.set(name, now + debtMs);
    return 0;
  }
}
