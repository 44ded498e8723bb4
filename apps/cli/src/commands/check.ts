import type { SessionLog } from '@whichone/engine';
import type { Command } from 'commander';
import { describeDamage } from '../damage.js';
import { EXIT } from '../exit.js';
import { type StoreFlags, withStoreFlags } from '../flags.js';
import { Progress } from '../progress.js';
import { counted, printLines } from '../terminal.js';
import { withLog } from '../with-log.js';

export function addCheck(program: Command): void {
  const command = program
    .command('check')
    .description('read a whole store without changing it; exit 1 if a session has damage or a gap');
  withStoreFlags(command).action(check);
}

async function check(flags: StoreFlags): Promise<void> {
  const { sqliteMaintenance, StoreUnavailable } = await import('@whichone/stores');
  const faults = flags.store === undefined ? await (await sqliteMaintenance()).faultsInFile(flags.data) : [];
  if (faults.length > 0) process.exitCode = EXIT.found;
  await printLines(...faults.map((fault) => `the file is damaged: ${fault}`));
  try {
    const { sessions, damaged } = await withLog(flags, 'read', checkSessions);
    const found = damaged > 0 ? `${damaged.toLocaleString('en')} damaged` : 'none damaged';
    await printLines(
      `Checked ${counted(sessions, 'session')}: ${found}${faults.length > 0 ? ', in a damaged file' : ''}.`,
    );
  } catch (error) {
    if (faults.length === 0 || !(error instanceof StoreUnavailable)) throw error;
    await printLines('The damage keeps the remaining sessions from being checked.');
  }
}

async function checkSessions(log: SessionLog): Promise<{ sessions: number; damaged: number }> {
  const { findDamage } = await import('@whichone/replay');
  const progress = new Progress('checking');
  let [sessions, damaged] = [0, 0];
  try {
    for await (const key of log.sessionKeys()) {
      progress.update(counted(sessions++, 'session'));
      const damage = await findDamage(log, key);
      if (!damage) continue;
      damaged++;
      process.exitCode = EXIT.found;
      progress.done();
      await printLines(describeDamage(damage));
    }
  } finally {
    progress.done();
  }
  return { sessions, damaged };
}
