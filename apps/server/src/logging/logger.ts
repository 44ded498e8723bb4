import type { LoggerService } from '@nestjs/common';
import { type LevelWithSilent, type Logger, pino } from 'pino';
import { batchedStdout } from './batched-stdout.js';

/** JSON lines on standard output. */
export function createLogger(level: LevelWithSilent = 'info'): Logger {
  return pino(
    {
      level,
      base: null,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError },
    },
    batchedStdout,
  );
}

/** An error may quote the input that caused it, or a URL with its password, so both are cut out. */
export function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const frames = error.stack?.replace(error.message, '').match(/(?<=^ +at ).*/gm);
  return {
    type: error.name,
    message: error.message.replace(/["'`].*["'`]/s, '…').replace(/:\/\/\S*@/g, '://…@'),
    stack: frames ?? undefined,
  };
}

/** Nest's own warnings and errors, in the same format. */
export function forNest(logger: Logger): LoggerService {
  const at = (level: 'info' | 'warn' | 'error') => (message: unknown) => {
    if (typeof message === 'string') logger[level](message);
    else logger[level]({ err: message }, 'failure');
  };
  return { log: at('info'), warn: at('warn'), error: at('error') };
}
