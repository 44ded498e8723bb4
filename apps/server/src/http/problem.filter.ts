import { type ArgumentsHost, Catch, type ExceptionFilter, HttpException } from '@nestjs/common';
import { DamagedSession, LostDefaults, StoreUnavailable } from '@whichone/engine';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Logger } from 'pino';
import type { Readiness } from '../health/readiness.js';
import { problemOf } from './problem-of.js';
import { Problem, sendProblem } from './problem.js';

@Catch()
export class ProblemFilter implements ExceptionFilter {
  constructor(
    private readonly logger: Logger,
    private readonly readiness: Readiness,
  ) {}

  catch(error: unknown, host: ArgumentsHost): void {
    this.answer(error, host.switchToHttp().getResponse());
  }

  answer(error: unknown, reply: FastifyReply): void {
    const { request } = reply;
    // Fastify looks at a request's content type before it finds that there is no route.
    const problem = error instanceof HttpException && request.is404 ? noRoute(request) : problemOf(error);

    if (!problem) this.logger.error({ err: error, route: request.routeOptions.url }, 'request failed');
    if (error instanceof StoreUnavailable) this.readiness.noteFailure(error);
    if (error instanceof LostDefaults) this.logger.error(error.message);
    if (error instanceof DamagedSession) {
      const { tenant, sessionId, revision, cause } = error.damage;
      this.logger.error(
        { tenant, sessionId, revision, cause, err: error.cause },
        'a request met a damaged session',
      );
    }

    // A cut connection is the only way left to say that an answer is not whole.
    if (reply.raw.headersSent) reply.raw.destroy();
    else
      sendProblem(reply, problem ?? new Problem(500, "the request failed: the service's log has the cause"));
  }
}

function noRoute({ server, method, url }: FastifyRequest): Problem {
  const path = url.replace(/\?.*/s, '');
  const allowed = server.supportedMethods.filter((other) => {
    const route = server.findRoute({ method: other, url: path }) as { params: object } | null;
    // The console's files match any path, which does not make every path a resource.
    return route !== null && !('*' in route.params);
  });
  if (allowed.length === 0 || allowed.includes(method))
    return new Problem(404, `there is no route ${method} ${path}`);
  return new Problem(405, `${path} takes ${allowed.join(', ')}, not ${method}`, {
    allow: allowed.join(', '),
  });
}
