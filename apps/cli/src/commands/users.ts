import type { SessionKey } from '@whichone/contract';
import type { SessionLog } from '@whichone/engine';
import type { Command } from 'commander';
import { UsageError } from '../exit.js';
import { notBlank, type StoreFlags, withStoreFlags } from '../flags.js';
import { Progress } from '../progress.js';
import { readTenant, tenantFlag, type TenantFlag } from '../tenant-flag.js';
import { counted, printLines, write } from '../terminal.js';
import { withLog } from '../with-log.js';

type UserFlags = StoreFlags & TenantFlag;

const aboutUser = (command: Command): Command =>
  withStoreFlags(
    command.argument('<user>', "the sessions' userId", notBlank).addOption(tenantFlag("the user's tenant")),
  );

export function addExportUser(program: Command): void {
  aboutUser(program.command('export-user'))
    .description('write every session that ever had this user to standard output, as JSON Lines')
    .action(exportUser);
}

export function addEraseUser(program: Command): void {
  aboutUser(program.command('erase-user'))
    .description('erase every session that ever had this user, for good; run it again if it was stopped')
    .option('--yes', 'erase them; without it, they are only counted')
    .action(eraseUser);
}

async function exportUser(userId: string, flags: UserFlags): Promise<void> {
  const { exportSessions } = await import('@whichone/replay');
  await withLog(flags, 'read', async (log) => {
    const keys = await findSessions(log, userId, flags);
    if (keys.length === 0) process.stderr.write('whichone: no session has had this user\n');
    for await (const text of exportSessions(log, keys)) await write(text);
  });
}

async function eraseUser(userId: string, flags: UserFlags & { readonly yes?: true }): Promise<void> {
  // Read-only, so that a mistyped folder is refused. A new store would have nothing of this user, and say so.
  const keys = await withLog(flags, 'read', (log) => findSessions(log, userId, flags));
  if (!flags.yes)
    throw new UsageError(`this would erase ${counted(keys.length, 'session')} for good: add --yes`);

  const { eraseEverywhere } = await import('../users/erase-everywhere.js');
  const erased = await withLog(flags, 'write', (log) => eraseEverywhere(log, flags.data, keys));
  await printLines(`Erased ${counted(erased, 'session')}.`);
}

async function findSessions(log: SessionLog, userId: string, flags: TenantFlag): Promise<SessionKey[]> {
  const user = { tenant: await readTenant(flags), userId };
  const { findSessionsOfUser } = await import('@whichone/replay');
  const progress = new Progress('searching');
  return findSessionsOfUser(log, user, (read) => progress.update(counted(read, 'session'))).finally(() =>
    progress.done(),
  );
}
