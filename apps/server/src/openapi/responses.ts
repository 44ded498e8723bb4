import { applyDecorators } from '@nestjs/common';
import { ApiOkResponse, ApiResponse } from '@nestjs/swagger';
import type { Problem } from '@whichone/client';
import type { Schema } from '@whichone/requests';
import { PROBLEM_JSON } from '../http/problem.js';
import { integer, named, object, string } from './schema.js';

const PROBLEM = named(
  'Problem',
  object<Problem>(
    {
      type: string(),
      title: string(),
      status: integer(),
      detail: string('Names the field, if one is at fault, and the cause.'),
    },
    'An error, as RFC 9457 has it.',
  ),
);

const FAILURES = {
  400: 'The request is invalid.',
  401: 'The API key is missing or unknown.',
  403: "The key's scope does not allow it or, with no keys set, the Host or Origin is foreign.",
  404: 'The session does not exist.',
  410: 'The session was erased.',
  413: 'The body, or what it would store, is too large.',
  415: 'The body is not plain JSON.',
  422: 'The Idempotency-Key was used for another request.',
  429: 'The session is receiving too many writes.',
  503: 'The store is away or the service is busy. A write may have happened: retry with the same key.',
} as const;

const RETRY_AFTER = { 'Retry-After': { description: 'Seconds to wait.', schema: { type: 'integer' } } };

/** Describes a route's 200: its JSON, and any other media types that it can be asked for. */
export function Answers(
  description: string,
  json: Schema,
  others: Readonly<Record<string, Schema>> = {},
): MethodDecorator {
  const types = Object.entries({ 'application/json': json, ...others });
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
        content: { [PROBLEM_JSON]: { schema: PROBLEM } },
        ...((status === 429 || status === 503) && { headers: RETRY_AFTER }),
      }),
    ),
  );
}
