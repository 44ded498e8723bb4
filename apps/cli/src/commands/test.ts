import type { Command } from 'commander';
import { EXIT } from '../exit.js';
import { printLines } from '../terminal.js';

export function addTest(program: Command): void {
  program
    .command('test')
    .description('run scenario files in process; exit 1 if one fails')
    .argument('<file...>', 'YAML or JSON files of scenarios')
    .action(test);
}

async function test(files: readonly string[]): Promise<void> {
  const { readScenarios, runScenario } = await import('@whichone/scenarios');
  // A bad file is refused before any scenario runs.
  const scenarios = [];
  for (const file of files) scenarios.push(...(await readScenarios(file)));

  let failed = 0;
  for (const scenario of scenarios) {
    const failure = await runScenario(scenario);
    if (!failure) continue;
    failed++;
    process.exitCode = EXIT.found;
    const [heading = '', ...details] = failure;
    await printLines(`FAIL ${heading}`, ...details, '');
  }
  await printLines(`${scenarios.length - failed} passed, ${failed} failed`);
}
