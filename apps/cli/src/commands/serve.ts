import type { ServerOptions } from '@whichone/server';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { UsageError } from '../exit.js';
import { notBlank, parsePort, type StoreFlags, withStoreFlags } from '../flags.js';
import { localesFlag, type LocalesFlag, readLanguages } from '../locales-flag.js';
import { assertStoreNotLost } from '../lost-store.js';

interface ServeFlags
  extends
    StoreFlags,
    LocalesFlag,
    Pick<
      ServerOptions,
      'port' | 'host' | 'role' | 'rateLimit' | 'tenantRateLimit' | 'tenantStreams' | 'logLevel'
    > {
  readonly config?: string;
  readonly retain?: number;
}

const UNIT_MS: Partial<Record<string, number>> = { s: 1e3, m: 60e3, h: 3600e3, d: 86_400e3, w: 604_800e3 };

const VARIABLES = `
Variables:
  WHICHONE_API_KEYS  scope:secret,… with the scopes chat, read and admin; needed beyond loopback
                     scope@tenant:secret binds a key to a tenant
  WHICHONE_LLM_*     a model for what the rules leave open: see "whichone check-model --help"`;

/** `--rate-limit` can also be set with `WHICHONE_RATE_LIMIT`. */
function flag(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.env(`WHICHONE_${option.name().toUpperCase().replaceAll('-', '_')}`);
}

export function addServe(program: Command): void {
  const command = program
    .command('serve')
    .description('run the service')
    .addOption(flag('--port <port>', '0 takes any free port').argParser(parsePort).default(8080))
    .addOption(flag('--host <address>', 'the address to listen on').argParser(notBlank).default('127.0.0.1'));
  withStoreFlags(command)
    .addOption(
      flag('--role <role>', 'api leaves out the read models and the console')
        .choices(['all', 'api'])
        .default('all'),
    )
    .addOption(
      flag('--config <file>', 'defaults for new sessions, as YAML or JSON shaped like PUT /config').argParser(
        notBlank,
      ),
    )
    .addOption(localesFlag())
    .addOption(
      flag('--retain <period>', 'purge sessions that were idle this long, such as 90d').argParser(
        parsePeriod,
      ),
    )
    .addOption(
      flag('--rate-limit <writes>', 'writes a second for one session; 0 turns it off')
        .argParser(parseRate)
        .default(50),
    )
    .addOption(
      flag('--tenant-rate-limit <requests>', 'requests a second for one tenant; off by default').argParser(
        parseRate,
      ),
    )
    .addOption(
      flag(
        '--tenant-streams <count>',
        'live streams that one tenant may have open; off by default',
      ).argParser(parseCount),
    )
    .addOption(
      flag('--log-level <level>', 'info logs every request')
        .choices(['debug', 'info', 'warn', 'error', 'silent'])
        .default('info'),
    )
    .addHelpText('after', VARIABLES)
    .action(serve);
}

function parsePeriod(text: string): number {
  const [, count, unit = ''] = /^(\d{1,6})([a-z])$/.exec(text) ?? [];
  const ms = Number(count) * (UNIT_MS[unit] ?? 0);
  if (ms > 0) return ms;
  throw new InvalidArgumentError('Give a whole number above 0 and one of s, m, h, d and w, such as 90d.');
}

function parseRate(text: string): number {
  if (/^\d{1,9}(\.\d{1,3})?$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a number a second, or 0 for no limit.');
}

function parseCount(text: string): number {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number, or 0 for no limit.');
}

async function serve({ config, retain, ...flags }: ServeFlags): Promise<void> {
  if (retain !== undefined && flags.role === 'api') {
    throw new UsageError('--retain needs --role all: it is the read models that find idle sessions');
  }
  // The listeners stay, because npm and a terminal each pass on the same Ctrl-C, and the second must not kill.
  const stopAsked = new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));
  if (flags.role === 'all' || flags.store === undefined) await assertStoreNotLost(flags);
  const { modelFromEnvironment } = await import('@whichone/models');
  const model = await modelFromEnvironment(process.env);
  model?.keepWarm();
  const options: ServerOptions = {
    ...flags,
    retainMs: retain,
    config:
      config === undefined ? undefined : await (await import('@whichone/scenarios')).readConfigFile(config),
    languages: await readLanguages(flags),
    apiKeys: process.env.WHICHONE_API_KEYS,
    model,
  };
  const { startServer } = await import('@whichone/server');
  const server = await startServer(options);
  await stopAsked;
  await server.close();
  process.exit(0);
}
