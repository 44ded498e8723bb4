import { statSync } from 'node:fs';
import type { PackReport } from '@whichone/packs';
import type { Command } from 'commander';
import { EXIT } from '../exit.js';
import { localesFlag, type LocalesFlag } from '../locales-flag.js';
import { printLines } from '../terminal.js';

export function addTest(program: Command): void {
  program
    .command('test')
    .description("run scenario files, or language packs' examples, in process; exit 1 if one fails")
    .argument('<path...>', 'YAML or JSON files of scenarios, or folders of language packs')
    .addOption(localesFlag())
    .action(test);
}

const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;

async function test(paths: readonly string[], { locales }: LocalesFlag): Promise<void> {
  const { readScenarios, runScenario } = await import('@whichone/scenarios');
  const { checkPacks, loadPacks } = await import('@whichone/packs');
  // A bad file is refused before any scenario runs.
  const scenarios = [];
  const reports: PackReport[] = [];
  for (const path of paths) {
    if (isFolder(path)) reports.push(...(await checkPacks(path)));
    else scenarios.push(...(await readScenarios(path)));
  }
  const packs = await loadPacks(scenarios.length > 0 ? locales : undefined);

  let [passed, failed] = [0, 0];
  const fail = (heading: string, ...details: string[]): Promise<void> => {
    failed++;
    // Set first, since a reader that leaves ends the process in the middle of printing.
    process.exitCode = EXIT.found;
    return printLines(`FAIL ${heading}`, ...details);
  };
  for (const { examples, failures, unexercised } of reports) {
    passed += examples - failures.length;
    for (const { message } of [...failures, ...unexercised]) await fail(message);
  }
  for (const scenario of scenarios) {
    const [heading, ...details] = (await runScenario(scenario, packs)) ?? [];
    if (heading === undefined) passed++;
    else await fail(heading, ...details, '');
  }
  await printLines(`${passed} passed, ${failed} failed`);
}
