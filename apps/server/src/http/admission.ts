import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { isProbe } from '../health/is-probe.js';
import { bodyBytes } from './body-bytes.js';
import { Problem } from './problem.js';
import { whenClosed } from './when-closed.js';

const KIB = 1024;
/** A request weighs its body and a fixed amount, so this is about 2,000 ordinary ones, or 60 of the largest. */
const CAPACITY = 32 * KIB * KIB;
const REQUEST_WEIGHT = 16 * KIB;
const DRAIN_POLL_MS = 10;

/** The requests under way. It bounds the memory that they hold, and tells a shutdown when they are done. */
export class Admission {
  private weight = 0;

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

  /** In a shutdown, the caller's next request must not be on its way when the connection is closed under it. */
  seeOff(reply: FastifyReply): void {
    if (this.draining.aborted) reply.header('connection', 'close');
  }

  /** Resolves when no request is under way, or the time is up. */
  async drained(withinMs: number): Promise<void> {
    const deadline = performance.now() + withinMs;
    while (this.weight > 0 && performance.now() < deadline) await sleep(DRAIN_POLL_MS);
  }
}
