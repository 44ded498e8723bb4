import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { LIMITS } from '@whichone/contract';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Problem } from './problem.js';

const KIB = 1024;
/** A request weighs its body and a fixed amount, so this is about 2,000 ordinary ones, or 60 of the largest. */
const CAPACITY = 32 * KIB * KIB;
const REQUEST_WEIGHT = 16 * KIB;
const CHUNKED_BODY_BYTES = 128 * KIB;
export const LARGE_ANSWER = 256 * KIB;
/** What a streamed page of events may hold while its reader stalls: a read from the store. */
const STREAMED_ANSWER = 4 * KIB * KIB;
const DRAIN_POLL_MS = 10;

/** A reader that takes nothing for this long is dropped. */
export const STALL_MS = 15_000;

export const isProbe = ({ url }: FastifyRequest): boolean => url.startsWith('/health/');

/** The requests under way. It bounds the memory that they hold, and tells a shutdown when they are done. */
export class Traffic {
  private weight = 0;
  /** Counted apart from the weight, so that slow readers never hold up a write. */
  private unread = 0;

  constructor(private readonly draining: AbortSignal) {}

  /** Takes a request on, or gives the reason why not. */
  admit(request: FastifyRequest, reply: FastifyReply): Problem | undefined {
    if (this.draining.aborted && request.url !== '/health/live') {
      return new Problem(503, 'this replica is shutting down');
    }
    // A busy replica is still a healthy one.
    if (isProbe(request)) return undefined;

    const weight = REQUEST_WEIGHT + bodyBytes(request.headers);
    if (this.weight + weight > CAPACITY) return new Problem(503, 'too many requests are under way');
    this.weight += weight;
    whenClosed(reply, () => (this.weight -= weight));
    return undefined;
  }

  /** Sees an answer off, or gives the reason why it cannot be sent. */
  dispatch(reply: FastifyReply, answer: unknown): Problem | undefined {
    // The caller's next request must not be on its way when the connection is closed under it.
    if (this.draining.aborted) reply.header('connection', 'close');

    const size = reply.request.method === 'GET' ? sizeOf(reply, answer) : 0;
    if (size < LARGE_ANSWER) return undefined;
    if (this.unread > CAPACITY) return new Problem(503, 'too many large answers are waiting to be read');
    this.unread += size;
    whenClosed(reply, () => (this.unread -= size));
    reply.raw.setTimeout(STALL_MS);
    return undefined;
  }

  /** Resolves when no request is under way, or the time is up. */
  async drained(withinMs: number): Promise<void> {
    const deadline = performance.now() + withinMs;
    while (this.weight > 0 && performance.now() < deadline) await sleep(DRAIN_POLL_MS);
  }
}

function sizeOf(reply: FastifyReply, answer: unknown): number {
  if (typeof answer === 'string') return answer.length;
  const isJson = String(reply.getHeader('content-type')).startsWith('application/json');
  return isJson && answer instanceof Readable ? STREAMED_ANSWER : 0;
}

/** An estimate, if the body does not declare its length. */
export function bodyBytes(headers: FastifyRequest['headers']): number {
  if (headers['transfer-encoding']) return CHUNKED_BODY_BYTES;
  return Math.min(Number(headers['content-length'] ?? 0), LIMITS.bodyBytes);
}

/** Calls back once, when the answer has been sent or the caller has gone. */
export function whenClosed(reply: FastifyReply, callback: () => unknown): void {
  const { socket } = reply.request.raw;
  if (socket.destroyed) {
    callback();
  } else if (reply.raw.socket) {
    reply.raw.once('close', callback);
  } else {
    // A pipelined answer that still waits for its connection hears nothing if that closes.
    socket.setMaxListeners(0).once('close', callback);
    reply.raw.once('socket', () => {
      socket.off('close', callback);
      reply.raw.once('close', callback);
    });
  }
}
