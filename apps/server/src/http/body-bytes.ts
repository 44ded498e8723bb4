import { LIMITS } from '@whichone/contract';
import type { FastifyRequest } from 'fastify';

const CHUNKED_BODY_BYTES = 128 * 1024;

/** An estimate, if the body does not declare its length. */
export function bodyBytes(headers: FastifyRequest['headers']): number {
  if (headers['transfer-encoding']) return CHUNKED_BODY_BYTES;
  return Math.min(Number(headers['content-length'] ?? 0), LIMITS.bodyBytes);
}
