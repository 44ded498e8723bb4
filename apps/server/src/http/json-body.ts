import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Problem } from './problem.js';

/** It skips a byte order mark, and refuses what a lenient decoder would turn into other text. */
const UTF8 = new TextDecoder('utf-8', { fatal: true });

/**
 * Fastify's parser refuses `__proto__` even as the key of a payload or a tag. `JSON.parse` makes it an ordinary
 * key, which is harmless while nothing merges a body into another object.
 */
export function acceptOnlyJson(fastify: FastifyInstance): void {
  fastify.removeAllContentTypeParsers();
  fastify.addContentTypeParser('application/json', { parseAs: 'buffer' }, (request, bytes: Buffer, done) => {
    let body: unknown;
    try {
      body = parse(request, bytes);
    } catch (problem) {
      done(problem as Problem);
      return;
    }
    done(null, body);
  });
}

function parse({ headers }: FastifyRequest, bytes: Buffer): unknown {
  if ((headers['content-encoding'] ?? 'identity') !== 'identity') {
    throw new Problem(415, 'Content-Encoding is not supported: send the body as it is');
  }
  if (bytes.length === 0) return undefined;
  try {
    return JSON.parse(UTF8.decode(bytes));
  } catch (error) {
    const cause = error instanceof SyntaxError ? `JSON: ${error.message}` : 'UTF-8';
    throw new Problem(400, `body is not valid ${cause}`);
  }
}
