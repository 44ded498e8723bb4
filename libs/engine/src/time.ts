const TIME_SLICE_MS = 5;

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
    const timer = setTimeout(wake, ms);
    signal?.addEventListener('abort', wake);
  });
}

/** A timer for housekeeping, which does not keep a Node process alive. */
export function inBackground(task: () => void, ms: number): Timer {
  const timer = setTimeout(task, ms);
  (timer as { unref?: () => void }).unref?.();
  return timer;
}

/**
 * An embedded store answers without leaving the microtask queue, so a long read would starve every other
 * request. Await the result between pieces of work: it gives way once a few milliseconds are spent.
 */
export function timeSlice(): () => Promise<void> {
  let began = performance.now();
  return async () => {
    if (performance.now() - began < TIME_SLICE_MS) return;
    await sleep(0);
    began = performance.now();
  };
}
