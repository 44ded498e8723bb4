import { LRUCache } from 'lru-cache';
import { lastRevisionOf } from './recorded.js';
import { apply, emptySession, type Session } from './session.js';
import type { SessionLog } from './session-log.js';
import { Snapshots } from './snapshots.js';
import { weigh } from './weigh.js';

const CACHE_BYTES = 24 * 1024 * 1024;
const CACHE_TTL_MS = 10 * 60_000;
const SWEEP_MS = 60_000;
const MILESTONE_REVISIONS = 512;

/** A state's options keep their label indexes alive, which are several times their size. */
const INDEX_FACTOR = 6;
const RECEIPT_BYTES = 192;

const sizeOf = ({ state, receipts }: Session): number =>
  INDEX_FACTOR * weigh(state) + RECEIPT_BYTES * receipts.length;

/** Gets sessions out of the log as cheaply as it can: from memory, else from a snapshot, else from the start. */
export class SessionRepository {
  private readonly snapshots: Snapshots;
  private readonly cache = new LRUCache<string, Session>({
    maxSize: CACHE_BYTES,
    sizeCalculation: sizeOf,
    ttl: CACHE_TTL_MS,
    ttlResolution: 0,
  });
  /** The words of a session that another replica erased must not stay in an idle process. */
  private readonly sweeper = setInterval(() => this.cache.purgeStale(), SWEEP_MS).unref();

  constructor(private readonly log: SessionLog) {
    this.snapshots = new Snapshots(log);
  }

  /** The session as this process last saw it. Another replica may have written since. */
  remembered(id: string): Session | undefined {
    return this.cache.get(id);
  }

  /** The session as the store has it now. */
  async load(id: string): Promise<Session> {
    const known = this.cache.get(id) ?? (await this.snapshots.load(id));
    const resumed = known && (await this.resume(known));
    if (known && !resumed) this.cache.delete(id);
    const session = resumed ?? (await this.replay(id));
    this.remember(session);
    return session;
  }

  /** The session after the append that holds `revision`, or after its last one. */
  async loadAt(id: string, revision: number): Promise<Session> {
    const snapshot = await this.snapshots.load(id);
    const known =
      snapshot && snapshot.state.revision <= revision ? snapshot : await this.milestoneBefore(id, revision);
    return (await this.resume(known, revision)) ?? this.replay(id, revision);
  }

  /** Takes only what is committed. */
  remember(session: Session): void {
    const newest = this.cache.peek(session.id)?.state.revision ?? -1;
    if (session.state.revision > newest) this.cache.set(session.id, this.snapshots.saveIfDue(session));
  }

  async close(): Promise<void> {
    clearInterval(this.sweeper);
    await this.snapshots.flush();
  }

  /** Someone who steps through a long session folds its beginning once, not at every step. */
  private async milestoneBefore(id: string, revision: number): Promise<Session> {
    const milestone = revision - (revision % MILESTONE_REVISIONS);
    const key = `${id} ${milestone}`;
    const cached = this.cache.get(key);
    if (cached) return cached;
    const session = await this.replay(id, milestone);
    this.cache.set(key, session);
    return session;
  }

  /** Gives nothing if the log no longer holds the last event of `known`, as after a purge or a restore. */
  private async resume(known: Session, until = Infinity): Promise<Session | undefined> {
    let session: Session | undefined;
    for await (const append of this.log.history(known.id, known.state.revision - 1)) {
      if (session) session = apply(session, append);
      else if (append.events.at(-1)?.id === known.lastEventId) session = known;
      if (!session || lastRevisionOf(append) >= until) break;
    }
    return session;
  }

  private async replay(id: string, until = Infinity): Promise<Session> {
    let session = emptySession(id);
    for await (const append of this.log.history(id)) {
      session = apply(session, append);
      if (lastRevisionOf(append) >= until) break;
    }
    return session;
  }
}
