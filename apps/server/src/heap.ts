import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';

/** The most that Node 20 and 22 allow it. Node 24 would go on to 128 MB. */
const YOUNG_BYTES = 32 * 1024 * 1024;
const WATCH_MS = 250;

/**
 * V8's defaults suit a browser tab more than a server whose objects nearly all die with their request. Unlike a
 * fixed maximum, these settings cannot run out of memory.
 */
export function tuneHeap(): void {
  // With memory to spare, the old generation grows to four times what is alive before it is collected.
  setFlagsFromString('--heap-growing-percent=30');
  // So little survives a minor collection that sharing it between threads costs more than doing it.
  setFlagsFromString('--no-parallel-scavenge');
  boundYoungGeneration();
}

/**
 * Its maximum cannot be set once Node runs, only its growth. That must not be off for good: V8 shrinks it in a quiet
 * spell, and a server that cannot grow it back collects far more often.
 */
function boundYoungGeneration(): void {
  let factor: number | undefined;
  const adjust = (): void => {
    const young = getHeapSpaceStatistics().find((space) => space.space_name === 'new_space');
    const wanted = (young?.space_size ?? 0) < YOUNG_BYTES ? 2 : 1;
    if (wanted !== factor) setFlagsFromString(`--semi-space-growth-factor=${(factor = wanted)}`);
  };
  adjust();
  setInterval(adjust, WATCH_MS).unref();
}
