import type { CallResult } from '@whichone/conversation';
import { type GroundingModel, sleep } from '@whichone/engine';

/** A host's own model may throw or hang, and the turn must end all the same. */
export function guarded(model: GroundingModel): GroundingModel {
  const { profile } = model;
  return {
    profile,
    async choose(request, signal) {
      const began = performance.now();
      const durationMs = (): number => Math.round(performance.now() - began);
      const over = new AbortController();
      const either = AbortSignal.any([signal, over.signal]);
      try {
        return await Promise.race([
          model.choose(structuredClone(request), either),
          sleep(profile.timeoutMs, either).then((): CallResult => ({
            kind: 'timed_out',
            durationMs: durationMs(),
          })),
        ]);
      } catch {
        return { kind: 'failed', cause: 'threw', durationMs: durationMs() };
      } finally {
        over.abort();
      }
    },
  };
}
