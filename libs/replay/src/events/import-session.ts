import { randomUUID } from 'node:crypto';
import {
  NO_STREAM,
  RevisionConflict,
  firstRevisionOf,
  isPurge,
  lastRevisionOf,
  type RecordedAppend,
  recordedAppend,
  type SessionLog,
} from '@whichone/engine';
import type { SessionFile } from './read-events-file.js';
import { SessionInTheWay, StoredAppends } from './stored-appends.js';

const FILLERS_AN_APPEND = 5000;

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
  const stored = await StoredAppends.open(log, file);
  let [written, found] = [0, 0];
  let head = NO_STREAM;
  try {
    for await (const { append, defaults } of file.appends) {
      if (defaults) await log.saveDefaults(defaults);
      if (await stored.has(append)) {
        found += append.events.length;
        continue;
      }
      head = Math.max(head, stored.head);
      await (isPurge(append) ? expireAfterFilling(log, head, append) : log.append(append));
      head = lastRevisionOf(append);
      written += append.events.length;
      onProgress?.(written);
    }
    stored.assertAgreed();
  } catch (error) {
    if (!(error instanceof RevisionConflict)) throw error;
    throw new SessionInTheWay(
      `session ${file.sessionId} was written to during the import, after revision ${head}`,
    );
  }
  return { written, found };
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
