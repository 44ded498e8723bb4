import type { SessionKey } from '@whichone/contract';
import { LRUCache } from 'lru-cache';
import { inBackground } from '../time.js';
import { footprintOf } from './footprint.js';
import type { Session } from './session.js';

const CACHE_BYTES = 24 * 1024 * 1024;
const TTL_MS = 10 * 60_000;
const SWEEP_MS = 60_000;

/** All that is remembered of a session is one entry, so that its next write, an erasure too, replaces it all. */
export interface Remembered {
  readonly session: Session;
  /** The session as it was earlier, for someone who steps through its past. */
  readonly milestone?: { readonly revision: number; readonly session: Session };
}

/** Bounded in bytes, and in time: the words of a session that another replica erased must not stay here. */
export class SessionCache {
  private readonly entries = new LRUCache<string, Remembered>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ session, milestone }) =>
      footprintOf(session) + (milestone ? footprintOf(milestone.session) : 0),
    ttl: TTL_MS,
    ttlResolution: 0,
  });
  private sweeper: ReturnType<typeof setTimeout> | undefined;

  get(id: SessionKey): Remembered | undefined {
    return this.entries.get(id);
  }

  set(entry: Remembered): void {
    this.entries.set(entry.session.id, entry);
    this.sweeper ??= inBackground(() => this.sweep(), SWEEP_MS);
  }

  delete(id: SessionKey): void {
    this.entries.delete(id);
  }

  clear(): void {
    clearTimeout(this.sweeper);
    this.sweeper = undefined;
    this.entries.clear();
  }

  /** The timer runs only while there is something to forget: edge runtimes allow none as a module loads. */
  private sweep(): void {
    this.entries.purgeStale();
    this.sweeper = this.entries.size > 0 ? inBackground(() => this.sweep(), SWEEP_MS) : undefined;
  }
}
