import { HttpException } from '@nestjs/common';
import { LIMITS } from '@whichone/contract';
import { refusalOf } from '@whichone/engine';
import { Problem } from './problem.js';

/** Fastify's own words for these name no field. */
const FRAMEWORK_DETAILS: Partial<Record<number, string>> = {
  413: `body is too large: the limit is ${LIMITS.bodyBytes} bytes`,
  415: 'Content-Type must be application/json',
};

/** The answer to an error, unless the error is a bug. */
export function problemOf(error: unknown): Problem | undefined {
  if (error instanceof Problem) return error;
  if (error instanceof HttpException) {
    return new Problem(error.getStatus(), FRAMEWORK_DETAILS[error.getStatus()] ?? error.message);
  }
  const refusal = refusalOf(error);
  return refusal && new Problem(refusal.status, refusal.detail);
}
