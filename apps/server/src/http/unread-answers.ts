import { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { Problem } from './problem.js';
import { whenClosed } from './when-closed.js';

const KIB = 1024;
const CAPACITY = 32 * KIB * KIB;
export const LARGE_ANSWER = 256 * KIB;
/** What a streamed page of events may hold while its reader stalls: a read from the store. */
const STREAMED_ANSWER = 4 * KIB * KIB;

/** A reader that takes nothing for this long is dropped. */
export const STALL_MS = 15_000;

/** Bounds the memory of large answers that wait for their readers. It refuses only reads, never a write. */
export class UnreadAnswers {
  private bytes = 0;

  /** Takes an answer on, or gives the reason why it cannot be sent. */
  hold(reply: FastifyReply, answer: unknown): Problem | undefined {
    const size = reply.request.method === 'GET' ? sizeOf(reply, answer) : 0;
    if (size < LARGE_ANSWER) return undefined;
    if (this.bytes > CAPACITY) return new Problem(503, 'too many large answers are waiting to be read');
    this.bytes += size;
    whenClosed(reply, () => (this.bytes -= size));
    reply.raw.setTimeout(STALL_MS);
    return undefined;
  }
}

function sizeOf(reply: FastifyReply, answer: unknown): number {
  if (typeof answer === 'string') return answer.length;
  const isJson = String(reply.getHeader('content-type')).startsWith('application/json');
  return isJson && answer instanceof Readable ? STREAMED_ANSWER : 0;
}
