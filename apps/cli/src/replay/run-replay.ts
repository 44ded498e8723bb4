import { keyOfSession, type Space } from '@whichone/contract';
import {
  allSessions,
  damageBehind,
  openSession,
  Replay,
  type ReplayOptions,
  type StoredSession,
  WORDING,
} from '@whichone/replay';
import { DamagedSession, ErasedSession, type SessionDamage, type SessionLog } from '@whichone/engine';
import { Spool } from '@whichone/files';
import { reportSetAside } from '../damage.js';
import { EXIT } from '../exit.js';
import { Progress } from '../progress.js';
import { counted, write } from '../terminal.js';
import { JSON_REPORT, TEXT_REPORT } from './report-formats.js';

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
  const damaged: Omit<SessionDamage, 'key'>[] = [];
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
      process.exitCode ??= EXIT.found;
      if (process.stdout.isTTY) progress.done();
      await write(format.item(difference, changed++));
    }
  }

  function setAside(damage: SessionDamage): void {
    const { sessionId, tenant, revision, cause } = damage;
    damaged.push({ sessionId, tenant, revision, cause });
    progress.done();
    reportSetAside(damage);
  }

  try {
    await write(format.opening);
    const sessions =
      named.length > 0 ? named : allSessions(log, tenant === null ? 'every space' : { tenant }, setAside);
    for await (const session of sessions) {
      await report(session).catch(async (failure: unknown) => {
        const error = await damageBehind(failure, log, session.key);
        // Beside a running server, a session can be erased while it is being read.
        const isGone = error instanceof ErasedSession && named.length === 0;
        if (error instanceof DamagedSession) setAside(error.damage);
        else if (!isGone) throw error;
      });
    }
  } finally {
    clearInterval(ticker);
    progress.done();
  }
  await write(format.beforeWording(reworded));
  for await (const text of rewordings.drain()) await write(text);
  await write(format.closing({ ...replay.totals, ...(damaged.length > 0 && { damaged }) }, reworded));
}
