import { findEvent } from '@whichone/conversation';
import { NO_STREAM } from '@whichone/stores';
import {
  ErasedSession,
  lastRevisionOf,
  type RecordedAppend,
  type SessionLog,
  UnknownSession,
} from '@whichone/engine';
import { breathe, isSliceSpent } from './time-slice.js';

const FIRST_PAGE = 64;

/** A session as it was when it was opened. What a running server appends after that is left out. */
export interface StoredSession {
  readonly id: string;
  readonly log: SessionLog;
  readonly lastRevision: number;
  /** @throws ErasedSession if it is erased meanwhile */
  appends(): AsyncGenerator<RecordedAppend, void>;
}

/** @throws UnknownSession, ErasedSession */
export async function openSession(
  log: SessionLog,
  id: string,
  onProgress?: (eventsRead: number, all: number) => void,
): Promise<StoredSession> {
  const firstPage = await log.read(id, NO_STREAM, FIRST_PAGE);
  // The end says whether the session is gone, even while its purge is still under way.
  const [last] =
    firstPage.length < FIRST_PAGE ? firstPage.slice(-1) : await log.read(id, (await log.head(id)) - 1, 1);
  if (!last || findEvent(last.events, 'SessionExpired')) throw new UnknownSession(id);
  refuseErased(last);
  const lastRevision = lastRevisionOf(last);

  async function* appends(): AsyncGenerator<RecordedAppend, void> {
    let revision = NO_STREAM;
    for (const pages of [() => firstPage, () => log.history(id, revision)]) {
      for await (const append of pages()) {
        refuseErased(append);
        revision = lastRevisionOf(append);
        onProgress?.(revision + 1, lastRevision + 1);
        yield append;
        if (isSliceSpent()) await breathe();
        if (revision >= lastRevision) return;
      }
    }
  }
  return { id, log, lastRevision, appends };
}

function refuseErased({ sessionId, events }: RecordedAppend): void {
  if (findEvent(events, 'SessionErased')) throw new ErasedSession(sessionId);
}
