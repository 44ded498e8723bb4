import { setTimeout } from 'node:timers/promises';

/** Waits for `ms`, or until `signal` aborts. */
export const pause = (ms: number, signal?: AbortSignal): Promise<void> =>
  setTimeout(ms, undefined, { signal }).catch(() => undefined);
