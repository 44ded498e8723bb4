import { ApiHeader } from '@nestjs/swagger';
import { check, IdempotencyKey, LIMITS } from '@whichone/contract';
import type { WriteOptions } from '@whichone/engine';
import { bodyBytes } from '../http/body-bytes.js';
import { parameter } from '../http/parameters.js';
import { Fails } from '../openapi/responses.js';

/** What a write's headers say about it, and when it arrived. */
export function WriteHeaders(): ParameterDecorator {
  return parameter(
    ({ headers }, reply): WriteOptions => ({
      idempotencyKey: idempotencyKey(headers['idempotency-key']?.toString()),
      traceparent: headers.traceparent?.toString(),
      receivedAt: performance.now() - reply.elapsedTime,
      bytes: bodyBytes(headers),
    }),
    [
      ApiHeader({
        name: 'Idempotency-Key',
        description: 'Repeating a write with the same key returns the first answer, and changes nothing.',
        schema: { type: 'string', minLength: 1, maxLength: LIMITS.idempotencyKey },
      }),
      ApiHeader({
        name: 'traceparent',
        description: "The host's W3C trace context, recorded with the events.",
      }),
      Fails(422),
    ],
  );
}

const idempotencyKey = (header: string | undefined): string | undefined =>
  header === undefined ? undefined : check(IdempotencyKey, header, ['Idempotency-Key']);
