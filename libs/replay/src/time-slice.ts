import { setImmediate } from 'node:timers/promises';

const TIME_SLICE_MS = 5;

let sliceBegan = 0;

export const isSliceSpent = (): boolean => performance.now() - sliceBegan > TIME_SLICE_MS;

/** SQLite answers without ever leaving the microtask queue, which would starve every other request. */
export async function breathe(): Promise<void> {
  await setImmediate();
  sliceBegan = performance.now();
}
