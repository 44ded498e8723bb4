import { ConnectionError, ProblemError } from '../errors.js';

const FIRST_DELAY_MS = 200;
const LONGEST_DELAY_MS = 10_000;
/** A longer `Retry-After` is thrown to the caller, who would otherwise seem to hang. */
const LONGEST_RETRY_AFTER_MS = 60_000;
/** 502 and 504 are what a proxy answers while the service behind it restarts. */
const PASSING_STATUSES = [429, 502, 503, 504];

export function mayRetry(error: unknown): boolean {
  if (!(error instanceof ProblemError)) return error instanceof ConnectionError;
  return PASSING_STATUSES.includes(error.status) && (error.retryAfterMs ?? 0) <= LONGEST_RETRY_AFTER_MS;
}

/** Waits as long as the service asked, and otherwise longer after each failure. Jitter spreads out a crowd. */
export function backOff(failures: number, error: unknown, signal?: AbortSignal): Promise<void> {
  const asked = error instanceof ProblemError ? error.retryAfterMs : undefined;
  const span = Math.min(FIRST_DELAY_MS * 2 ** failures, LONGEST_DELAY_MS) / 2;
  return sleep((asked ?? span) + Math.random() * span, signal);
}

async function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  signal?.throwIfAborted();
  await new Promise<void>((resolve) => {
    const wake = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', wake);
      resolve();
    };
    const timer = setTimeout(wake, ms);
    signal?.addEventListener('abort', wake);
  });
  signal?.throwIfAborted();
}
