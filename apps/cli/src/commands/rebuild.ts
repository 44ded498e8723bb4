import type { Command } from 'commander';
import { withStoreFlags } from '../flags.js';

export function addRebuild(program: Command): void {
  withStoreFlags(program.command('rebuild').description('build the read models again from the log'));
}
