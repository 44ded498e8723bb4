import type { Command } from 'commander';
import { UsageError } from '../exit.js';
import { notBlank, type StoreFlags, withStoreFlags } from '../flags.js';
import { megabytes, printLines } from '../terminal.js';

export function addBackup(program: Command): void {
  const command = program
    .command('backup')
    .description('copy the embedded store as it is at one moment, also while a server runs')
    .argument(
      '<file>',
      'a new file; to restore it, serve a folder that holds only it, as events.db',
      notBlank,
    );
  withStoreFlags(command).action(backUp);
}

async function backUp(file: string, { data, store }: StoreFlags): Promise<void> {
  if (store !== undefined) {
    throw new UsageError(
      "backup copies the embedded store: with --store, use pg_dump or EventStoreDB's own backups",
    );
  }
  const { sqliteMaintenance } = await import('@whichone/stores');
  const bytes = await (await sqliteMaintenance()).backUp(data, file);
  await printLines(`Backed up the store to ${file} (${megabytes(bytes)}).`);
}
