import { applyDecorators } from '@nestjs/common';
import { ApiOkResponse, ApiResponse } from '@nestjs/swagger';
import { Problem } from '@whichone/contract';
import type { ZodType } from 'zod';
import { PROBLEM_JSON } from '../http/problem.js';
import { describeAnswer } from './components.js';
import type { Schema } from './json-schema.js';

const FAILURES = {
  400: 'The request is invalid.',
  401: 'The API key is missing or unknown.',
  403: "The key's scope or tenant does not allow it or, with no keys set, the Host or Origin is foreign.",
  404: 'The session does not exist.',
  410: 'The session was erased.',
  413: 'The body, or what it would store, is too large.',
  415: 'The body is not plain JSON.',
  422: 'The Idempotency-Key was used for another request.',
  429: 'The session or the tenant is over its limit.',
  503: 'The store is away or the service is busy. A write may have happened: retry with the same key.',
} as const;

const RETRY_AFTER = { 'Retry-After': { description: 'Seconds to wait.', schema: { type: 'integer' } } };

/** An answer that is not JSON. */
export const text = (description?: string): Schema => ({ type: 'string', description });

/** Describes a route's 200: its JSON, and any other media types that it can be asked for. */
export function Answers(
  description: string,
  json: ZodType,
  others: Readonly<Record<string, Schema>> = {},
): MethodDecorator {
  const types = Object.entries({
    'application/json': describeAnswer(json),
    ...others,
  });
  return ApiOkResponse({
    description,
    content: Object.fromEntries(types.map(([type, schema]) => [type, { schema }])),
  });
}

/** Describes the problems that a route can answer with. */
export function Fails(...statuses: (keyof typeof FAILURES)[]): MethodDecorator {
  return applyDecorators(
    ...statuses.map((status) =>
      ApiResponse({
        status,
        description: FAILURES[status],
        content: { [PROBLEM_JSON]: { schema: describeAnswer(Problem) } },
        ...((status === 429 || status === 503) && { headers: RETRY_AFTER }),
      }),
    ),
  );
}
