import { type SessionKey, sessionOfKey, type SessionRef } from '@whichone/contract';
import { findEvent } from '@whichone/conversation';
import {
  ErasedSession,
  giveWay,
  lastRevisionOf,
  NO_STREAM,
  type RecordedAppend,
  type SessionLog,
  UnknownSession,
} from '@whichone/engine';
import type { Languages } from '@whichone/language';
import { ALL_LANGUAGES } from '@whichone/locales';

const FIRST_PAGE = 64;

/** A session as it was when it was opened. What a running server appends after that is left out. */
export interface StoredSession extends SessionRef {
  readonly key: SessionKey;
  readonly log: SessionLog;
  readonly lastRevision: number;
  /** What its messages are read with, when they are decided again. */
  readonly languages: Languages;
  /** @throws ErasedSession if it is erased meanwhile */
  appends(): AsyncGenerator<RecordedAppend, void>;
}

type OnProgress = (eventsRead: number, all: number) => void;

/** As `openSessionIn`, with every built-in pack. */
export const openSession = (
  log: SessionLog,
  key: SessionKey,
  onProgress?: OnProgress,
): Promise<StoredSession> => openSessionIn(ALL_LANGUAGES, log, key, onProgress);

/** @throws UnknownSession, ErasedSession */
export async function openSessionIn(
  languages: Languages,
  log: SessionLog,
  key: SessionKey,
  onProgress?: OnProgress,
): Promise<StoredSession> {
  const { appends: firstPage, isLast } = await log.page(key, NO_STREAM, FIRST_PAGE);
  // The end says whether the session is gone, even while its purge is still under way.
  const [last] = isLast ? firstPage.slice(-1) : await log.read(key, (await log.head(key)) - 1, 1);
  if (!last || findEvent(last.events, 'SessionExpired')) throw new UnknownSession(key);
  refuseErased(last);
  const lastRevision = lastRevisionOf(last);

  async function* appends(): AsyncGenerator<RecordedAppend, void> {
    let revision = NO_STREAM;
    for (const pages of [() => firstPage, () => log.history(key, revision)]) {
      for await (const append of pages()) {
        refuseErased(append);
        revision = lastRevisionOf(append);
        onProgress?.(revision + 1, lastRevision + 1);
        yield append;
        await giveWay();
        if (revision >= lastRevision) return;
      }
    }
  }
  return { key, ...sessionOfKey(key), log, lastRevision, languages, appends };
}

function refuseErased({ key, events }: RecordedAppend): void {
  if (findEvent(events, 'SessionErased')) throw new ErasedSession(key);
}
