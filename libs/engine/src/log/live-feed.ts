import type { SessionKey } from '@whichone/contract';
import { inBackground, sleep } from '../time.js';
import { lastRevisionOf, type RecordedAppend } from './recorded.js';
import type { SessionLog } from './session-log.js';

/** A subscription outlasts its last follower a little, so that a run of model calls shares one. */
const LINGER_MS = 2000;
const RESUBSCRIBE_MS = 250;
/** The appends that a slow follower can hold in memory. */
const READ_AHEAD = 4;

/**
 * Follows sessions as they are written. Followers always read from the log, so they miss nothing and
 * nothing queues up for them. One subscription, open only while someone follows, tells them when to look.
 */
export class LiveFeed {
  private readonly followers = new Map<SessionKey, Set<() => void>>();
  private subscription: AbortController | undefined;
  private linger: ReturnType<typeof setTimeout> | undefined;
  private isClosed = false;

  constructor(private readonly log: SessionLog) {}

  /** Every append from the one that holds the revision after `after`, until `signal` aborts or the feed closes. */
  async *follow(id: SessionKey, after: number, signal: AbortSignal): AsyncGenerator<RecordedAppend, void> {
    let wake = (): void => undefined;
    const follower = (): void => wake();
    this.join(id, follower);
    signal.addEventListener('abort', follower);
    try {
      while (!signal.aborted && !this.isClosed) {
        const woken = new Promise<void>((resolve) => (wake = resolve));
        for await (const append of this.log.history(id, after, READ_AHEAD)) {
          yield append;
          after = lastRevisionOf(append);
        }
        await woken;
      }
    } finally {
      signal.removeEventListener('abort', follower);
      this.leave(id, follower);
    }
  }

  /** This process's own writes need not wait for the subscription. */
  wake(id: SessionKey): void {
    this.followers.get(id)?.forEach((follower) => follower());
  }

  close(): void {
    this.isClosed = true;
    this.unsubscribe();
    this.wakeAll();
  }

  private join(id: SessionKey, follower: () => void): void {
    this.followers.set(id, (this.followers.get(id) ?? new Set<() => void>()).add(follower));
    clearTimeout(this.linger);
    if (this.subscription || this.isClosed) return;
    this.subscription = new AbortController();
    void this.watch(this.subscription.signal);
  }

  private leave(id: SessionKey, follower: () => void): void {
    const followers = this.followers.get(id);
    followers?.delete(follower);
    if (followers?.size === 0) this.followers.delete(id);
    if (this.followers.size === 0) this.linger = inBackground(() => this.unsubscribe(), LINGER_MS);
  }

  private async watch(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      try {
        const end = await this.log.end();
        this.wakeAll();
        for await (const ids of this.log.changes(end, signal)) ids.forEach((id) => this.wake(id));
      } catch {
        // Followers find out for themselves when they read.
        this.wakeAll();
      }
      await sleep(RESUBSCRIBE_MS, signal);
    }
  }

  private wakeAll(): void {
    for (const id of this.followers.keys()) this.wake(id);
  }

  private unsubscribe(): void {
    this.subscription?.abort();
    this.subscription = undefined;
  }
}
