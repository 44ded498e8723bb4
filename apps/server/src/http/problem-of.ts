import { HttpException } from '@nestjs/common';
import { InvalidCommand } from '@whichone/conversation';
import { AppendTooLarge, StoreUnavailable } from '@whichone/stores';
import { InvalidRequest, LIMITS } from '@whichone/requests';
import {
  ErasedSession,
  IdempotencyKeyReused,
  NewerFormat,
  Overloaded,
  UnknownRevision,
  UnknownSession,
} from '@whichone/engine';
import { Problem } from './problem.js';

/** The libraries' errors whose messages are written for the caller. */
const STATUSES = [
  [InvalidRequest, 400],
  [InvalidCommand, 400],
  [UnknownSession, 404],
  [ErasedSession, 410],
  [AppendTooLarge, 413],
  [IdempotencyKeyReused, 422],
  // During an upgrade, another replica can read the session.
  [NewerFormat, 503],
] as const;

/** Fastify's own words for these name no field. */
const FRAMEWORK_DETAILS: Partial<Record<number, string>> = {
  413: `body is too large: the limit is ${LIMITS.bodyBytes} bytes`,
  415: 'Content-Type must be application/json',
};

/** The answer to an error, unless the error is a bug. */
export function problemOf(error: unknown): Problem | undefined {
  if (error instanceof Problem) return error;
  if (error instanceof UnknownRevision) return new Problem(400, `at is out of range: ${error.message}`);
  if (error instanceof Overloaded) return new Problem(error.scope === 'session' ? 429 : 503, error.message);
  if (error instanceof StoreUnavailable) {
    return new Problem(503, 'the event store is unavailable or full: retry, with the same Idempotency-Key');
  }
  if (error instanceof HttpException) {
    return new Problem(error.getStatus(), FRAMEWORK_DETAILS[error.getStatus()] ?? error.message);
  }
  for (const [type, status] of STATUSES) {
    if (error instanceof type) return new Problem(status, error.message);
  }
  return undefined;
}
