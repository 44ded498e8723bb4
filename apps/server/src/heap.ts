import { setFlagsFromString } from 'node:v8';

/**
 * On a machine with memory to spare, V8 lets the old generation grow to four times what is alive before it
 * collects, and Node 24 lets the young one grow to 128 MB. This has the first collected sooner, and holds the
 * second at the size that loading the server gave it. Unlike a fixed maximum, neither can run out of memory.
 */
export function keepHeapSmall(): void {
  setFlagsFromString('--heap-growing-percent=30');
  setFlagsFromString('--semi-space-growth-factor=1');
}
