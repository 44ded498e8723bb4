import { STATUS_CODES } from 'node:http';
import type { Problem as ProblemBody } from '@whichone/contract';
import type { FastifyReply } from 'fastify';

export const PROBLEM_JSON = 'application/problem+json';

/** Thrown from anywhere in a request, it is answered as an RFC 9457 problem. */
export class Problem extends Error {
  override readonly name = 'Problem';

  /** @param detail names the field, if one is at fault, and the cause */
  constructor(
    readonly status: number,
    detail: string,
    readonly headers: Readonly<Record<string, string>> = {},
  ) {
    super(detail);
  }

  toJSON(): ProblemBody {
    const { status, message } = this;
    return { type: 'about:blank', title: STATUS_CODES[status] ?? 'Error', status, detail: message };
  }
}

export const tooMany = (detail: string, waitMs: number): Problem =>
  new Problem(429, detail, { 'retry-after': String(Math.ceil(waitMs / 1000)) });

export function sendProblem(reply: FastifyReply, problem: Problem): void {
  if (problem.status === 429 || problem.status === 503) reply.header('retry-after', '1');
  // Closing a connection on a body that is still arriving shows its sender EPIPE in place of the answer.
  // So a connection that can stay open does, and on any other the answer waits for the body's end.
  reply.removeHeader('connection').removeHeader('content-disposition');
  reply.code(problem.status).headers(problem.headers).type(PROBLEM_JSON);
  const send = (): void => void reply.send(JSON.stringify(problem));
  const { raw: request } = reply.request;
  if (request.complete || reply.raw.shouldKeepAlive) send();
  else request.once('end', send).resume();
}
