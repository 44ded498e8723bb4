import { type Command, InvalidArgumentError } from 'commander';
import { UsageError } from '../exit.js';
import { type StoreFlags, withStoreFlags } from '../flags.js';
import { localesFlag, type LocalesFlag, readLanguages } from '../locales-flag.js';
import { policyFlag, readPolicy } from '../policy-flag.js';
import { readTenant, tenantFlag, type TenantFlag } from '../tenant-flag.js';
import { withLog } from '../with-log.js';

interface ReplayFlags extends StoreFlags, TenantFlag, LocalesFlag {
  readonly all?: true;
  readonly from?: number;
  readonly to?: number;
  readonly policy?: string;
  readonly json?: true;
}

export function addReplay(program: Command): void {
  const command = program
    .command('replay')
    .description("decide recorded turns again with today's rules; exit 1 if an outcome differs")
    .argument('[session...]', 'the ids of the sessions')
    .option('--all', 'every session, which --from and --to also imply when none is named')
    .option('--from <time>', 'only turns from this date or time on (UTC unless it says otherwise)', parseTime)
    .option('--to <time>', 'only turns before this date or time', parseTime)
    .addOption(policyFlag("try these keys in place of each session's own"))
    .addOption(tenantFlag("the sessions' tenant; without it, --all takes those of every tenant"))
    .option('--json', 'print the report as JSON');
  withStoreFlags(command).addOption(localesFlag()).action(replay);
}

const TIME = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[+-]\d\d:?\d\d)?)?$/;

function parseTime(text: string): number {
  const [, date = '', time = '00:00', zone = 'Z'] = TIME.exec(text) ?? [];
  const ms = Date.parse(`${date}T${time}${zone}`);
  // Date.parse takes the 30th of February for a day in March.
  if (!Number.isNaN(ms) && new Date(date).toISOString().startsWith(date)) return ms;
  throw new InvalidArgumentError('Give a date or a time, such as 2026-01-28 or 2026-01-28T10:00:00Z.');
}

async function replay(ids: readonly string[], flags: ReplayFlags): Promise<void> {
  const { all, from, to, json = false } = flags;
  if (all && ids.length > 0) throw new UsageError('name sessions or give --all, not both');
  if (!all && ids.length === 0 && (from ?? to) === undefined) {
    throw new UsageError('name the sessions to replay, or give --all, --from or --to');
  }
  if (from !== undefined && to !== undefined && from > to) throw new UsageError('--from is later than --to');
  const tenant = await readTenant(flags);
  const policy = await readPolicy(flags.policy);
  const languages = await readLanguages(flags);
  const { runReplay } = await import('../replay/run-replay.js');
  await withLog(flags, 'read', (log) =>
    runReplay(log, { tenant }, ids, { policy, from, to, languages }, json),
  );
}
