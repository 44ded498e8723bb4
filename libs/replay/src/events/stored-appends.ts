import { findEvent } from '@whichone/conversation';
import {
  firstRevisionOf,
  isPurge,
  lastRevisionOf,
  NO_STREAM,
  type RecordedAppend,
  type SessionLog,
} from '@whichone/engine';
import type { SessionFile } from './read-events-file.js';

/** The store has something else under the session's id. */
export class SessionInTheWay extends Error {
  override readonly name = 'SessionInTheWay';
}

/**
 * What the store has of a session, read in step with a file. It must be the file's own beginning or sequel, and
 * has been seen to be that by the time that `has` first says no.
 */
export class StoredAppends {
  /** The last revision that has been passed. */
  head = NO_STREAM;
  private next: RecordedAppend | undefined;
  private awaitsExpiry = false;

  static async open(log: SessionLog, { key, sessionId }: SessionFile): Promise<StoredAppends> {
    const stored = new StoredAppends(log.history(key), sessionId);
    await stored.advance();
    return stored;
  }

  private constructor(
    private readonly history: AsyncIterator<RecordedAppend, void>,
    private readonly sessionId: string,
  ) {}

  /**
   * Takes the file's appends in order.
   *
   * @throws SessionInTheWay
   */
  async has(append: RecordedAppend): Promise<boolean> {
    while (this.next && isFillerFor(append, this.next)) await this.advance();
    const { next } = this;
    if (!next) return false;
    this.awaitsExpiry = isPurge(next) && firstRevisionOf(next) > lastRevisionOf(append);
    if (this.awaitsExpiry) return true;
    if (contentOf(append) !== contentOf(next)) throw this.differenceAt(next);
    await this.advance();
    return true;
  }

  /** At the end of the file: an expiry that it does not hold has purged what it could be compared with. */
  assertAgreed(): void {
    if (this.next && this.awaitsExpiry) throw this.differenceAt(this.next);
  }

  private async advance(): Promise<void> {
    if (this.next) this.head = lastRevisionOf(this.next);
    const { done, value } = await this.history.next();
    this.next = done ? undefined : value;
    if (this.next && findEvent(this.next.events, 'SessionErased')) {
      throw new SessionInTheWay(`session ${this.sessionId} was erased in this store, and stays erased`);
    }
  }

  private differenceAt(stored: RecordedAppend): Error {
    return new SessionInTheWay(
      `the store has a different session ${this.sessionId} (from revision ${firstRevisionOf(stored)} on)`,
    );
  }
}

/** An earlier import wrote it, on its way to `expiry`. */
function isFillerFor(expiry: RecordedAppend, stored: RecordedAppend): boolean {
  return isPurge(expiry) && !isPurge(stored) && stored.envelope.commandId === expiry.envelope.commandId;
}

function contentOf({ events, envelope }: RecordedAppend): string {
  return JSON.stringify([events, envelope.idempotency?.key, envelope.idempotency?.requestHash]);
}
