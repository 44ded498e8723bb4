import { setFlagsFromString } from 'node:v8';

/** V8's defaults suit a browser tab more than a server whose objects nearly all die with their request. */
export function tuneHeap(): void {
  // With memory to spare, the old generation grows to four times what is alive before it is collected, and on
  // Node 24 the young one grows to 128 MB. Unlike a fixed maximum, these two cannot run out of memory.
  setFlagsFromString('--heap-growing-percent=30');
  setFlagsFromString('--semi-space-growth-factor=1');
  // So little survives a minor collection that sharing it between threads costs more than doing it.
  setFlagsFromString('--no-parallel-scavenge');
}
