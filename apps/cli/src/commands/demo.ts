import type { Command } from 'commander';
import { parsePort } from '../flags.js';

export function addDemo(program: Command): void {
  program
    .command('demo')
    .description('open the console on a throwaway folder of synthetic traffic')
    .option('--port <port>', 'by default 8080, or any free port if that is taken', parsePort)
    .option('--no-open', 'do not open a browser')
    .action(async (flags: { readonly port?: number; readonly open: boolean }) => {
      const { runDemo } = await import('../demo/run-demo.js');
      await runDemo(flags.port, flags.open);
    });
}
