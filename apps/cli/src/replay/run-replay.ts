import { keyOfSession, type Space } from '@whichone/contract';
import {
  allSessions,
  openSession,
  Replay,
  type ReplayOptions,
  type StoredSession,
  WORDING,
} from '@whichone/replay';
import { ErasedSession, type SessionLog } from '@whichone/engine';
import { EXIT } from '../exit.js';
import { Progress } from '../progress.js';
import { counted, write } from '../terminal.js';
import { JSON_REPORT, TEXT_REPORT } from './report-formats.js';
import { Spool } from './spool.js';

/** Prints differences as it finds them, so that there can be any number. With no ids, it takes every session. */
export async function runReplay(
  log: SessionLog,
  { tenant }: Space,
  ids: readonly string[],
  options: ReplayOptions,
  asJson: boolean,
): Promise<void> {
  // A wrong id is refused before anything is printed.
  const named: StoredSession[] = [];
  for (const sessionId of new Set(ids))
    named.push(await openSession(log, keyOfSession({ tenant, sessionId })));

  const format = asJson ? JSON_REPORT : TEXT_REPORT;
  const replay = new Replay(options);
  const rewordings = new Spool();
  let [changed, reworded] = [0, 0];
  const progress = new Progress('replaying');
  const ticker = setInterval(() => {
    const { turns, sessions } = replay.totals;
    progress.update(`${counted(turns, 'turn')} in ${counted(sessions, 'session')}, ${changed} differ`);
  }, 100);

  async function report(session: StoredSession): Promise<void> {
    for await (const difference of replay.differencesIn(session)) {
      if (difference.change === WORDING) {
        await rewordings.add(format.item(difference, reworded++));
        continue;
      }
      process.exitCode = EXIT.found;
      if (process.stdout.isTTY) progress.done();
      await write(format.item(difference, changed++));
    }
  }

  try {
    await write(format.opening);
    for (const session of named) await report(session);
    if (named.length === 0)
      for await (const session of allSessions(log, tenant === null ? 'every space' : { tenant }))
        await report(session).catch(unlessErased);
  } finally {
    clearInterval(ticker);
    progress.done();
  }
  await write(format.beforeWording(reworded));
  for await (const text of rewordings.drain()) await write(text);
  await write(format.closing(replay.totals, reworded));
}

/** Beside a running server, a session can be erased while it is being read. */
function unlessErased(error: unknown): void {
  if (!(error instanceof ErasedSession)) throw error;
}
