import { CommanderError } from 'commander';
import { printable } from './terminal.js';

export const EXIT = { found: 1, badInput: 2, bug: 70 } as const;

/** Wrong use, bad settings or unreadable input. Thrown from any command, it prints one line and exits 2. */
export class UsageError extends Error {
  override readonly name = 'UsageError';
}

/** The libraries' errors that are no fault of ours. They go by name, so that none has to be loaded. */
const EXPLAINED = new Set([
  'UsageError',
  'BadFile',
  'BadSettings',
  'InvalidModelSettings',
  'StoreUnusable',
  'StoreUnavailable',
  'UnknownSession',
  'ErasedSession',
  'DamagedSession',
  'SessionInTheWay',
]);

export function exitOn(error: unknown): void {
  if (error instanceof CommanderError) {
    if (error.exitCode === 0) return;
    // With no command at all, the help has been printed and says it best.
    if (error.code === 'commander.help') process.exit(EXIT.badInput);
    exitWith(EXIT.badInput, oneLine(error.message.replace(/^error: /, '')));
  } else if (error instanceof Error && EXPLAINED.has(error.name)) {
    exitWith(EXIT.badInput, oneLine(error.message));
  } else {
    exitWith(EXIT.bug, error instanceof Error ? (error.stack ?? error.message) : String(error));
  }
}

/** A reader such as `head` has seen enough, which is no error. */
export function endQuietlyOnClosedPipe(): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code === 'EPIPE') process.exit();
      exitWith(EXIT.badInput, `cannot write the output: ${error.message}`);
    });
  }
}

function oneLine(message: string): string {
  return printable(message.replaceAll('\n', ' '));
}

function exitWith(code: number, message: string): void {
  process.exitCode = code;
  process.stderr.write(`whichone: ${message}\n`, () => process.exit());
}
