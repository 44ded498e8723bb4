import { randomUUID } from 'node:crypto';
import { findEvent } from '@whichone/conversation';
import { NO_STREAM, RevisionConflict } from '@whichone/stores';
import {
  firstRevisionOf,
  isPurge,
  lastRevisionOf,
  type RecordedAppend,
  recordedAppend,
  type SessionLog,
} from '@whichone/engine';
import type { SessionFile } from './read-events-file.js';

const FILLERS_AN_APPEND = 5000;

/** The store has something else under the session's id. */
export class SessionInTheWay extends Error {
  override readonly name = 'SessionInTheWay';
}

export interface Imported {
  readonly written: number;
  /** Events that an earlier run had written. */
  readonly found: number;
}

/**
 * Writes the events that the store does not have yet, under their own ids, revisions and times.
 *
 * @throws SessionInTheWay
 */
export async function importSession(
  log: SessionLog,
  file: SessionFile,
  onProgress?: (written: number) => void,
): Promise<Imported> {
  let head = await agreedHead(log, file);
  for (const settings of file.defaults) await log.saveDefaults(settings);

  let [written, found] = [0, 0];
  try {
    for (const append of file.appends) {
      if (lastRevisionOf(append) <= head) {
        found += append.events.length;
        continue;
      }
      await (isPurge(append) ? expireAfterFilling(log, head, append) : log.append(append));
      head = lastRevisionOf(append);
      written += append.events.length;
      onProgress?.(written);
    }
  } catch (error) {
    if (!(error instanceof RevisionConflict)) throw error;
    throw new SessionInTheWay(
      `session ${file.sessionId} was written to during the import, after revision ${head}`,
    );
  }
  return { written, found };
}

/** The session's last revision in the store, once all that is there is known to be the file's own beginning or sequel. */
async function agreedHead(log: SessionLog, { key, sessionId, appends }: SessionFile): Promise<number> {
  const byRevision = new Map(appends.map((append) => [firstRevisionOf(append), append]));
  const expiries = new Set(appends.filter(isPurge).map(({ envelope }) => envelope.commandId));
  let head = NO_STREAM;
  let differsAt: number | undefined;
  let isWhole = false;
  for await (const stored of log.history(key)) {
    if (findEvent(stored.events, 'SessionErased')) {
      throw new SessionInTheWay(`session ${sessionId} was erased in this store, and stays erased`);
    }
    const own = byRevision.get(firstRevisionOf(stored));
    const isFiller = !own && expiries.has(stored.envelope.commandId);
    if (!isWhole && !isFiller && contentOf(own) !== contentOf(stored)) differsAt ??= firstRevisionOf(stored);
    isWhole ||= own === appends.at(-1);
    head = lastRevisionOf(stored);
  }
  if (differsAt === undefined) return head;
  throw new SessionInTheWay(`the store has a different session ${sessionId} (from revision ${differsAt} on)`);
}

function contentOf(append: RecordedAppend | undefined): string {
  const { key, requestHash } = append?.envelope.idempotency ?? {};
  return JSON.stringify([append?.events, key, requestHash]);
}

/** A stream has no gaps, so blanks take the place of the purged events until the expiry purges them in turn. */
async function expireAfterFilling(log: SessionLog, head: number, expiry: RecordedAppend): Promise<void> {
  const end = firstRevisionOf(expiry);
  for (let revision = head + 1; revision < end; revision += FILLERS_AN_APPEND) {
    const blanks = Array.from(
      { length: Math.min(FILLERS_AN_APPEND, end - revision) },
      () => ({ id: randomUUID(), type: 'WriteNoted', data: {} }) as const,
    );
    await log.append(recordedAppend(expiry.key, revision, expiry.envelope, blanks));
  }
  await log.supplant(expiry);
}
