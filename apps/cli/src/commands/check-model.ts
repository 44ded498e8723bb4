import type { Command } from 'commander';

export function addCheckModel(program: Command): void {
  program.command('check-model').description("check the configured model's settings and accuracy");
}
