import type { Command } from 'commander';
import { reportSetAside } from '../damage.js';
import { UsageError } from '../exit.js';
import { type StoreFlags, withStoreFlags } from '../flags.js';
import { Progress } from '../progress.js';
import { printLines } from '../terminal.js';
import { withLog } from '../with-log.js';

export function addRebuild(program: Command): void {
  const command = program.command('rebuild').description('build the read models again from the log');
  withStoreFlags(command).action(rebuildReadModels);
}

async function rebuildReadModels(flags: StoreFlags): Promise<void> {
  const { rebuild, ReadModelsUnavailable } = await import('@whichone/insights');
  const progress = new Progress('rebuilding');
  try {
    const { sessions, turns, damaged } = await withLog(flags, 'read', (log) =>
      rebuild(log, flags.data, (events) => progress.update(`${events} events`)),
    ).finally(() => progress.done());
    damaged.forEach(reportSetAside);
    await printLines(`Rebuilt the read models. Sessions: ${sessions}. Turns: ${turns}.`);
  } catch (error) {
    throw error instanceof ReadModelsUnavailable ? new UsageError(error.message) : error;
  }
}
