import type { SessionKey } from '@whichone/contract';
import { STATE_VERSION } from '@whichone/conversation';
import type { SessionLog } from '../log/session-log.js';
import { NO_TAIL, type Session } from './session.js';
import { weigh } from './weigh.js';

/** The second number goes up whenever `Session` or `apply` changes. */
const VERSION = `${STATE_VERSION}.2`;

const SHORTEST_TAIL = 16;

/** Snapshots are disposable: one that is missing, damaged or of another version only makes a load longer. */
export class Snapshots {
  private readonly saving = new Set<Promise<void>>();

  constructor(private readonly log: SessionLog) {}

  async load(id: SessionKey): Promise<Session | undefined> {
    try {
      const snapshot = await this.log.loadSnapshot(id);
      if (!snapshot) return undefined;
      const { version, session } = JSON.parse(snapshot.body) as { version: string; session: Session };
      return version === VERSION && session.state.revision === snapshot.revision ? session : undefined;
    } catch {
      return undefined;
    }
  }

  /**
   * Saves in the background once the tail costs as much to read as the state. So a load costs at most two
   * states, and a large catalog is rewritten no faster than the log itself grows.
   */
  saveIfDue(current: Session): Session {
    const { id, state, tail } = current;
    if (tail.appends < SHORTEST_TAIL || tail.weight < weigh(state)) return current;

    const session = { ...current, tail: NO_TAIL };
    const body = JSON.stringify({ version: VERSION, session });
    const saved: Promise<void> = this.log
      .saveSnapshot(id, { revision: state.revision, body })
      .catch(() => undefined)
      .then(() => void this.saving.delete(saved));
    this.saving.add(saved);
    return session;
  }

  async flush(): Promise<void> {
    await Promise.all(this.saving);
  }
}
