import { setFlagsFromString } from 'node:v8';

/**
 * On a machine with memory to spare, V8 lets the heap grow to four times what is alive before it collects.
 * This has it collect sooner. Unlike a fixed maximum, it can never make the process run out of memory.
 */
export function keepHeapSmall(): void {
  setFlagsFromString('--heap-growing-percent=30');
}
