import { setTimeout as sleep } from 'node:timers/promises';
import { Overloaded } from './errors.js';
import { RevisionConflict, StoreUnavailable } from './ports/index.js';
import { isPurge, type RecordedAppend } from './recorded.js';
import type { Session } from './session.js';
import type { SessionLog } from './session-log.js';
import type { SessionRepository } from './session-repository.js';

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

  async transact(id: string, decide: Decide): Promise<Transaction> {
    for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
      // Only an append proves a remembered session current, so any other result is decided again from the store.
      const remembered = attempt === 1 ? this.repository.remembered(id) : undefined;
      const session = remembered ?? (await this.repository.load(id));
      let steps: readonly Step[] = [];
      try {
        steps = await decide(session);
      } catch (refusal) {
        if (!remembered) throw refusal;
      }
      if (remembered && steps.length === 0) continue;

      try {
        for (const step of steps) await this.commit(step);
        return { steps, session: steps.at(-1)?.session ?? session };
      } catch (error) {
        if (!(error instanceof RevisionConflict)) throw error;
        if (!remembered) await sleep(Math.random() * Math.min(2 ** attempt, LONGEST_BACKOFF_MS));
      }
    }
    throw new Overloaded('service', `other replicas keep writing to session ${id} first`);
  }

  /** An append with an unknown result may have landed, so it is only ever sent again, never decided again. */
  private async commit({ append, session }: Step): Promise<void> {
    const giveUpAt = performance.now() + RESEND_WITHIN_MS;
    for (let resends = 0; ; resends++) {
      try {
        await (isPurge(append) ? this.log.supplant(append) : this.log.append(append));
        this.repository.remember(session);
        return;
      } catch (error) {
        const delay = RESEND_AFTER_MS[resends];
        if (!(error instanceof StoreUnavailable) || !delay || performance.now() > giveUpAt) throw error;
        await sleep(delay);
      }
    }
  }
}
