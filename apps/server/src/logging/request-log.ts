import { SessionId } from '@whichone/contract';
import type { FastifyInstance } from 'fastify';
import type { Logger } from 'pino';
import { tenantOf } from '../access/gate.js';
import { isProbe } from '../health/is-probe.js';

/** One line a request. It has the route's pattern and never the URL, whose query can hold a search for text. */
export function logRequests(fastify: FastifyInstance, logger: Logger): void {
  fastify.addHook('onRoute', ({ method, url }) => logger.debug({ method, route: url }, 'route'));
  fastify.addHook('onResponse', (request, reply, done) => {
    const { id } = (request.params ?? {}) as { id?: string };
    const line = {
      method: request.method,
      route: request.routeOptions.url,
      tenant: tenantOf(request),
      sessionId: id && SessionId.safeParse(id).data,
      status: reply.statusCode,
      ms: Math.round(reply.elapsedTime * 10) / 10,
    };
    logger[isProbe(request) ? 'debug' : 'info'](line, 'request');
    done();
  });
}
