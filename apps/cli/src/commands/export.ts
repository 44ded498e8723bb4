import { type Command, Option } from 'commander';
import { UsageError } from '../exit.js';
import { type StoreFlags, withStoreFlags } from '../flags.js';
import { localesFlag, type LocalesFlag, readLanguages } from '../locales-flag.js';
import { policyFlag, readPolicy } from '../policy-flag.js';
import { Progress } from '../progress.js';
import { write } from '../terminal.js';
import { readSessionKey, tenantFlag, type TenantFlag } from '../tenant-flag.js';
import { withLogOf } from '../with-log.js';

interface ExportFlags extends StoreFlags, TenantFlag, LocalesFlag {
  readonly as: 'scenario' | 'events';
  readonly policy?: string;
}

export function addExport(program: Command): void {
  const command = program
    .command('export')
    .description('write a session to standard output, as a test or for import')
    .argument('<session>', "the session's id")
    .addOption(tenantFlag("the session's tenant"))
    .addOption(
      new Option('--as <format>', 'a scenario file for "test", or JSON Lines for "import"')
        .choices(['scenario', 'events'])
        .default('scenario'),
    )
    .addOption(policyFlag('have the scenario run under this policy and expect its outcomes'));
  withStoreFlags(command).addOption(localesFlag()).action(exportSession);
}

async function exportSession(id: string, flags: ExportFlags): Promise<void> {
  const key = await readSessionKey(id, flags);
  const policy = await readPolicy(flags.policy);
  const languages = await readLanguages(flags);
  if (policy && flags.as === 'events')
    throw new UsageError('--policy needs --as scenario: events stay as recorded');
  const { exportEvents, exportScenario, openSessionIn } = await import('@whichone/replay');

  const progress = new Progress('exporting');
  await withLogOf(flags, key, async (log) => {
    const session = await openSessionIn(languages, log, key, (read, all) =>
      progress.update(`${read} of ${all} events`),
    );
    for await (const text of flags.as === 'events'
      ? exportEvents(session)
      : exportScenario(session, policy)) {
      if (process.stdout.isTTY) progress.done();
      await write(text);
    }
  }).finally(() => progress.done());
}
