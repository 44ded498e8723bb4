import { setImmediate as nextTurnOfLoop } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';

/** Enough to share the cache, and few enough that the store has one cohort to commit while the next is decided. */
const COHORT_SIZE = 16;

/**
 * Holds each write until the event loop has read all that have arrived, and then lets them go on in cohorts, in
 * order. A cohort passes through each later step side by side, while that step's code is in the processor's cache.
 * Taken one at a time from socket to store, a turn costs a quarter more.
 */
export function handleInCohorts(fastify: FastifyInstance): void {
  const waiting: (() => void)[] = [];
  let releasing: Promise<void> | undefined;

  async function release(): Promise<void> {
    while (waiting.length > 0) {
      await nextTurnOfLoop();
      for (const goOn of waiting.splice(0, COHORT_SIZE)) goOn();
      // Meanwhile the store sends the cohort's writes off.
      await nextTurnOfLoop();
    }
    releasing = undefined;
  }

  fastify.addHook('preValidation', ({ method }, _reply, done) => {
    if (method === 'GET') {
      done();
      return;
    }
    waiting.push(done);
    releasing ??= release();
  });
}
