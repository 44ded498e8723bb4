import type { SessionKey } from '@whichone/contract';
import { nameOf, Overloaded } from '../errors.js';
import { emptySession, type Session } from '../loading/session.js';
import type { SessionRepository } from '../loading/session-repository.js';
import { isPurge, type RecordedAppend } from '../log/recorded.js';
import type { SessionLog } from '../log/session-log.js';
import { RevisionConflict, StoreUnavailable } from '../ports/index.js';
import { sleep } from '../time.js';

/** An append to make, and the session as it will be afterwards. */
export interface Step {
  readonly append: RecordedAppend;
  readonly session: Session;
}

/** It may run several times, so it must have no effect. It throws to refuse. */
export type Decide = (session: Session) => readonly Step[] | Promise<readonly Step[]>;

export interface Transaction {
  readonly steps: readonly Step[];
  readonly session: Session;
}

const ATTEMPTS = 50;
const LONGEST_BACKOFF_MS = 200;
const RESEND_AFTER_MS = [20, 100];
const RESEND_WITHIN_MS = 1000;

/** Load, decide, append. The store's expected revision is the only lock. */
export class Transactor {
  constructor(
    private readonly log: SessionLog,
    private readonly repository: SessionRepository,
  ) {}

  async transact(id: SessionKey, decide: Decide): Promise<Transaction> {
    return (await this.fromMemory(id, decide)) ?? this.fromStore(id, decide, () => this.repository.load(id));
  }

  /** For a purge of a session that cannot be loaded: `decide` is told only the revision at which it ends. */
  transactUnread(id: SessionKey, decide: Decide): Promise<Transaction> {
    return this.fromStore(id, decide, async () => emptySession(id, await this.log.head(id)));
  }

  private async fromStore(
    id: SessionKey,
    decide: Decide,
    load: () => Promise<Session>,
  ): Promise<Transaction> {
    for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
      const session = await load();
      const transaction = await this.commit(session, await decide(session));
      if (transaction) return transaction;
      await sleep(Math.random() * Math.min(2 ** attempt, LONGEST_BACKOFF_MS));
    }
    throw new Overloaded('service', `other replicas keep writing to ${nameOf(id)} first`);
  }

  /** Spares the load. Only an append proves that memory was current, so a refusal or no change proves nothing. */
  private async fromMemory(id: SessionKey, decide: Decide): Promise<Transaction | undefined> {
    const session = this.repository.remembered(id);
    if (!session) return undefined;
    let steps: readonly Step[];
    try {
      steps = await decide(session);
    } catch {
      return undefined;
    }
    return steps.length > 0 ? this.commit(session, steps) : undefined;
  }

  /** Gives nothing if another writer came first. */
  private async commit(before: Session, steps: readonly Step[]): Promise<Transaction | undefined> {
    try {
      for (const { append, session } of steps) {
        await this.send(append);
        this.repository.remember(session);
      }
      return { steps, session: steps.at(-1)?.session ?? before };
    } catch (error) {
      if (error instanceof RevisionConflict) return undefined;
      throw error;
    }
  }

  /** An append with an unknown result may have landed, so it is only ever sent again, never decided again. */
  private async send(append: RecordedAppend): Promise<void> {
    const giveUpAt = performance.now() + RESEND_WITHIN_MS;
    for (let resends = 0; ; resends++) {
      try {
        await (isPurge(append) ? this.log.supplant(append) : this.log.append(append));
        return;
      } catch (error) {
        const delay = RESEND_AFTER_MS[resends];
        if (!(error instanceof StoreUnavailable) || !delay || performance.now() > giveUpAt) throw error;
        await sleep(delay);
      }
    }
  }
}
