import { ApiHeader } from '@nestjs/swagger';
import type { WriteOptions } from '@whichone/engine';
import { parameter } from '../http/parameters.js';
import { Problem } from '../http/problem.js';
import { bodyBytes } from '../http/traffic.js';
import { Fails } from '../openapi/responses.js';

const MAX_KEY_LENGTH = 255;
const TRACEPARENT = /^(?!ff)[\da-f]{2}-(?!0{32})[\da-f]{32}-(?!0{16})[\da-f]{16}-[\da-f]{2}$/;

/** What a write's headers say about it, and when it arrived. */
export function WriteHeaders(): ParameterDecorator {
  return parameter(
    ({ headers }, reply): WriteOptions => ({
      idempotencyKey: idempotencyKey(headers['idempotency-key']?.toString()),
      traceparent: traceparent(headers.traceparent?.toString()),
      receivedAt: performance.now() - reply.elapsedTime,
      bytes: bodyBytes(headers),
    }),
    ApiHeader({
      name: 'Idempotency-Key',
      description: 'Repeating a write with the same key returns the first answer, and changes nothing.',
      schema: { type: 'string', minLength: 1, maxLength: MAX_KEY_LENGTH },
    }),
    ApiHeader({
      name: 'traceparent',
      description: "The host's W3C trace context, recorded with the events.",
    }),
    Fails(422),
  );
}

function idempotencyKey(header: string | undefined): string | undefined {
  if (header === undefined || (header !== '' && header.length <= MAX_KEY_LENGTH)) return header;
  throw new Problem(400, `Idempotency-Key must be 1 to ${MAX_KEY_LENGTH} characters long`);
}

/** W3C Trace Context has a malformed header ignored: broken tracing must not break the chat. */
function traceparent(header: string | undefined): string | undefined {
  return header !== undefined && TRACEPARENT.test(header) ? header : undefined;
}
