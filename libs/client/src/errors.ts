import type { Problem } from './types.js';

/** The service answered with an error. Below 500, that try wrote nothing. */
export class ProblemError extends Error {
  override readonly name = 'ProblemError';
  readonly status: number;

  constructor(
    readonly problem: Problem,
    /** How long the service asked to be left alone. */
    readonly retryAfterMs?: number,
  ) {
    super(`${problem.status} ${problem.title}: ${problem.detail}`);
    this.status = problem.status;
  }
}

/** No whole answer came, so a write may or may not have happened. Its idempotency key makes it safe to repeat. */
export class ConnectionError extends Error {
  override readonly name = 'ConnectionError';

  constructor(origin: string, cause: unknown) {
    super(`No answer from ${origin}`, { cause });
  }
}
