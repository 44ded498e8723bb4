const TIME_SLICE_MS = 5;
/** A timer that is set for longer fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

type Timer = ReturnType<typeof setTimeout>;

/** Waits for `ms`, or until `signal` aborts. */
export function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  if (signal?.aborted) return Promise.resolve();
  return new Promise((resolve) => {
    const wake = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', wake);
      resolve();
    };
    const timer = setTimeout(wake, Math.min(ms, LONGEST_TIMER_MS));
    signal?.addEventListener('abort', wake);
  });
}

/** A timer for housekeeping, which does not keep a Node process alive. */
export function inBackground(task: () => void, ms: number): Timer {
  const timer = setTimeout(task, ms);
  (timer as { unref?: () => void }).unref?.();
  return timer;
}

let sliceBegan = 0;

/**
 * An embedded store answers without leaving the microtask queue, so a long read would starve every other
 * request. Await this between pieces of work: it lets the others run every few milliseconds.
 */
export async function giveWay(): Promise<void> {
  if (performance.now() - sliceBegan < TIME_SLICE_MS) return;
  // The shortest timer takes a millisecond, which would be a sixth of a replay's time.
  const { setImmediate: soon = setTimeout } = globalThis as { setImmediate?: (task: () => void) => unknown };
  await new Promise<void>((resolve) => soon(resolve));
  sliceBegan = performance.now();
}
