import { maxHeaderSize } from 'node:http';
import type { Socket } from 'node:net';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import { LIMITS } from '@whichone/contract';
import type { FastifyInstance, FastifyReply } from 'fastify';
import type { Logger } from 'pino';
import type { Gate } from '../access/gate.js';
import type { TenantRateLimit } from '../access/tenant-rate-limit.js';
import { logRequests } from '../logging/request-log.js';
import type { Admission } from './admission.js';
import { handleInCohorts } from './cohorts.js';
import { acceptOnlyJson } from './json-body.js';
import type { ProblemFilter } from './problem.filter.js';
import { Problem, PROBLEM_JSON, sendProblem } from './problem.js';
import { UnreadAnswers } from './unread-answers.js';

interface Parts {
  readonly gate: Gate;
  readonly tenantLimit: TenantRateLimit;
  readonly admission: Admission;
  readonly problems: ProblemFilter;
  readonly logger: Logger;
}

/** Fastify, with all that happens to a request before it reaches a controller. */
export function createAdapter({ gate, tenantLimit, admission, problems, logger }: Parts): FastifyAdapter {
  const adapter = new FastifyAdapter({
    skipMiddie: true,
    bodyLimit: LIMITS.bodyBytes,
    requestTimeout: 30_000,
    connectionTimeout: 300_000,
    // The requests have drained by the time that Fastify closes.
    forceCloseConnections: true,
    return503OnClosing: false,
    // An id that is too long should reach the check that says so.
    routerOptions: { maxParamLength: maxHeaderSize },
    frameworkErrors: (_error: Error, _request: unknown, reply: FastifyReply) => {
      sendProblem(reply, new Problem(400, 'the URL is not valid: its path has a bad percent-escape'));
    },
    clientErrorHandler: answerBrokenRequest,
  });

  const fastify = adapter.getInstance<FastifyInstance>();
  fastify.decorateRequest('caller');
  fastify.addHook('onRequest', (request, reply, done) => {
    reply.header('x-content-type-options', 'nosniff');
    request.caller = gate(request);
    const refusal = tenantLimit(request) ?? admission.admit(request, reply);
    if (refusal) sendProblem(reply, refusal);
    else done();
  });
  const unread = new UnreadAnswers();
  fastify.addHook('onSend', (_request, reply, answer, done) => {
    admission.seeOff(reply);
    const refusal = unread.hold(reply, answer);
    if (refusal) done(refusal);
    else done();
  });
  // Nest sets its own error handler last, too late for the routes that a module's plugin has already loaded.
  fastify.addHook('onRoute', (route) => {
    route.errorHandler = (error, _request, reply) => problems.answer(adapter.mapException(error), reply);
  });
  acceptOnlyJson(fastify);
  handleInCohorts(fastify);
  logRequests(fastify, logger);
  return adapter;
}

const BROKEN_REQUESTS: Partial<Record<string, Problem>> = {
  HPE_HEADER_OVERFLOW: new Problem(431, `the URL and headers must be at most ${maxHeaderSize} bytes`),
  ERR_HTTP_REQUEST_TIMEOUT: new Problem(408, 'the request took too long to arrive'),
};

/** Node's parser gave up, so there is no reply to use: only the socket. */
function answerBrokenRequest({ code }: { code: string }, socket: Socket): void {
  const problem = (BROKEN_REQUESTS[code] ?? new Problem(400, 'the request is not valid HTTP')).toJSON();
  const body = JSON.stringify(problem);
  const head = [
    `HTTP/1.1 ${problem.status} ${problem.title}`,
    `content-type: ${PROBLEM_JSON}`,
    `content-length: ${body.length}`,
    'connection: close',
  ];
  if (socket.writable) socket.write(`${head.join('\r\n')}\r\n\r\n${body}`);
  socket.destroy();
}
