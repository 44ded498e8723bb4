import type { Command } from 'commander';
import { type StoreFlags, withStoreFlags } from '../flags.js';
import { printLines } from '../terminal.js';
import { readSessionKey, tenantFlag, type TenantFlag } from '../tenant-flag.js';
import { withLogOf } from '../with-log.js';

export function addShow(program: Command): void {
  const command = program
    .command('show')
    .description('print a session as a transcript, with the reason for every outcome')
    .argument('<session>', "the session's id")
    .addOption(tenantFlag("the session's tenant"));
  withStoreFlags(command).action(show);
}

async function show(id: string, flags: StoreFlags & TenantFlag): Promise<void> {
  const key = await readSessionKey(id, flags);
  const { openSession } = await import('@whichone/replay');
  const { transcriptOf } = await import('../transcript/transcript.js');
  await withLogOf(flags, key, async (log) => {
    for await (const lines of transcriptOf(await openSession(log, key))) await printLines(...lines);
  });
}
