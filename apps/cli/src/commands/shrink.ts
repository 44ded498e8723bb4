import type { Command } from 'commander';
import { UsageError } from '../exit.js';
import { type StoreFlags, withStoreFlags } from '../flags.js';
import { megabytes, printLines } from '../terminal.js';

export function addShrink(program: Command): void {
  const command = program
    .command('shrink')
    .description('give the space of erased and expired sessions back to the disk; stop the server first');
  withStoreFlags(command).action(shrink);
}

async function shrink({ data, store }: StoreFlags): Promise<void> {
  if (store !== undefined) {
    throw new UsageError(
      "shrink is for the embedded store: with --store, use PostgreSQL's vacuum or EventStoreDB's scavenge",
    );
  }
  const { sqliteMaintenance } = await import('@whichone/stores');
  const { before, after } = await (await sqliteMaintenance()).shrink(data);
  await printLines(`Shrank the store from ${megabytes(before)} to ${megabytes(after)}.`);
}
