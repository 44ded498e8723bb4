import type { Command } from 'commander';
import { type StoreFlags, withStoreFlags } from '../flags.js';
import { assertStoreNotLost } from '../lost-store.js';
import { Progress } from '../progress.js';
import { counted, printLines } from '../terminal.js';
import { readTenant, tenantFlag, type TenantFlag } from '../tenant-flag.js';
import { withLog } from '../with-log.js';

export function addImport(program: Command): void {
  const command = program
    .command('import')
    .description('add exported sessions to a store; run it again to go on where it stopped')
    .argument('<file>', 'what "export --as events" or "export-user" wrote, or - for standard input')
    .addOption(tenantFlag('the tenant to import into; by default, the one that it was exported from'));
  withStoreFlags(command).action(importFile);
}

async function importFile(path: string, flags: StoreFlags & TenantFlag): Promise<void> {
  const tenant = await readTenant(flags);
  const { importSession, readEventsFile } = await import('@whichone/replay');
  const progress = new Progress('importing');
  try {
    const files = await readEventsFile(path, tenant ?? undefined, (line) =>
      progress.update(`checking line ${line}`),
    );
    if (flags.store === undefined) await assertStoreNotLost(flags);
    await withLog(flags, 'write', async (log) => {
      for (const file of files) {
        const { written, found } = await importSession(log, file, (count) =>
          progress.update(`wrote ${count} events`),
        );
        progress.done();
        const earlier = found > 0 ? `; it already had ${counted(found, 'event')}` : '';
        await printLines(`Imported ${counted(written, 'event')} into session ${file.sessionId}${earlier}.`);
      }
    });
  } finally {
    progress.done();
  }
}
