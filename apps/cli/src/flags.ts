import { type Command, InvalidArgumentError, Option } from 'commander';

export interface StoreFlags {
  readonly data: string;
  readonly store?: string;
}

/** Adds `--data` and `--store`, which give the action its `StoreFlags`. */
export function withStoreFlags(command: Command): Command {
  return command
    .addOption(
      new Option('--data <dir>', 'the folder of the embedded store and the read models')
        .env('WHICHONE_DATA')
        .argParser(notBlank)
        .default('.whichone'),
    )
    .addOption(
      new Option('--store <url>', 'keep events in esdb://… or postgres://… instead').env('WHICHONE_STORE'),
    );
}

/** A script's `--host "$UNSET"` must not mean every address, nor `--data "$UNSET"` the current folder. */
export function notBlank(text: string): string {
  if (text.trim() !== '') return text;
  throw new InvalidArgumentError('It must not be blank.');
}

export function parsePort(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('Give a port from 0 to 65535.');
}

/** Compose files and charts pass a setting that nobody gave as an empty variable. */
export function forgetEmptyVariables(): void {
  for (const [name, value] of Object.entries(process.env)) {
    if (name.startsWith('WHICHONE_') && value === '') Reflect.deleteProperty(process.env, name);
  }
}
