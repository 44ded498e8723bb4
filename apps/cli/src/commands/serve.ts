import type { Command } from 'commander';
import { withStoreFlags } from '../flags.js';

export function addServe(program: Command): void {
  withStoreFlags(program.command('serve').description('run the service'));
}
