import { diag, DiagLogLevel } from '@opentelemetry/api';
import { core } from '@opentelemetry/sdk-node';
import { LRUCache } from 'lru-cache';
import type { OnProblem } from './telemetry.js';

/** An export is tried every few seconds, and one line in a while says enough. */
const REPEAT_AFTER_MS = 10 * 60_000;

/** Left to itself, the SDK says nothing of an export that fails. */
export function reportFailures(onProblem: OnProblem): void {
  const said = new LRUCache<string, true>({ max: 100, ttl: REPEAT_AFTER_MS });
  const report = (cause: string): void => {
    if (said.has(cause)) return;
    said.set(cause, true);
    onProblem(`OpenTelemetry failed: ${cause}`);
  };
  core.setGlobalErrorHandler((error) => report(causeOf(error)));
  // With OTEL_LOG_LEVEL, the SDK sets a logger of its own.
  if (core.getStringFromEnv('OTEL_LOG_LEVEL') === undefined)
    diag.setLogger(
      { error: report, warn: report, info: report, debug: report, verbose: report },
      DiagLogLevel.ERROR,
    );
}

/** The code is an HTTP or gRPC status, or the name of a network's fault. The endpoint's own text is left out. */
function causeOf(error: Parameters<core.ErrorHandler>[0]): string {
  if (typeof error === 'string') return error;
  const { message = 'an export failed', code } = error as { message?: string; code?: string | number };
  return code === undefined ? message : `${message} (${code})`;
}
