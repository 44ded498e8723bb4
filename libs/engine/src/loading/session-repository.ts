import type { SessionKey } from '@whichone/contract';
import { lastRevisionOf } from '../log/recorded.js';
import type { SessionLog } from '../log/session-log.js';
import { apply, emptySession, type Session } from './session.js';
import { SessionCache } from './session-cache.js';
import { Snapshots } from './snapshots.js';

const MILESTONE_REVISIONS = 512;

/** Gets sessions out of the log as cheaply as it can: from memory, else from a snapshot, else from the start. */
export class SessionRepository {
  private readonly snapshots: Snapshots;
  private readonly cache = new SessionCache();

  constructor(private readonly log: SessionLog) {
    this.snapshots = new Snapshots(log);
  }

  /** The session as this process last saw it. Another replica may have written since. */
  remembered(id: SessionKey): Session | undefined {
    return this.cache.get(id)?.session;
  }

  /** The session as the store has it now. */
  async load(id: SessionKey): Promise<Session> {
    const known = this.remembered(id) ?? (await this.snapshots.load(id));
    const resumed = known && (await this.resume(known));
    if (known && !resumed) this.cache.delete(id);
    const session = resumed ?? (await this.replay(id));
    this.remember(session);
    return session;
  }

  /** The session after the append that holds `revision`, or after its last one. */
  async loadAt(id: SessionKey, revision: number): Promise<Session> {
    const snapshot = await this.snapshots.load(id);
    const known =
      snapshot && snapshot.state.revision <= revision ? snapshot : await this.milestoneBefore(id, revision);
    return (await this.resume(known, revision)) ?? this.replay(id, revision);
  }

  /** Takes only what is committed. */
  remember(session: Session): void {
    const newest = this.remembered(session.id)?.state.revision ?? -1;
    if (session.state.revision > newest) this.cache.set({ session: this.snapshots.saveIfDue(session) });
  }

  async close(): Promise<void> {
    this.cache.clear();
    await this.snapshots.flush();
  }

  /** Someone who steps through a long session folds its beginning once, not at every step. */
  private async milestoneBefore(id: SessionKey, revision: number): Promise<Session> {
    const milestone = revision - (revision % MILESTONE_REVISIONS);
    const remembered = this.cache.get(id);
    if (remembered?.milestone?.revision === milestone) return remembered.milestone.session;
    const session = await this.replay(id, milestone);
    const isUnchanged = remembered && remembered === this.cache.get(id);
    if (isUnchanged) this.cache.set({ ...remembered, milestone: { revision: milestone, session } });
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

  private async replay(id: SessionKey, until = Infinity): Promise<Session> {
    let session = emptySession(id);
    for await (const append of this.log.history(id)) {
      session = apply(session, append);
      if (lastRevisionOf(append) >= until) break;
    }
    return session;
  }
}
