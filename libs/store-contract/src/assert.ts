import { canonicalJson, isSameJson, sleep } from '@whichone/engine';

const PATIENCE_MS = 30_000;
const SHOWN_CHARACTERS = 500;

const shown = (value: unknown): string =>
  value === undefined ? 'undefined' : canonicalJson(value).slice(0, SHOWN_CHARACTERS);

export function same(got: unknown, wanted: unknown): void {
  if (!isSameJson(got, wanted)) throw new Error(`wanted ${shown(wanted)}, and got ${shown(got)}`);
}

/** It must be the port's own class, as the engine tells errors apart with `instanceof`. */
export async function fails(result: Promise<unknown>, type: new (...given: never[]) => Error): Promise<void> {
  try {
    await result;
  } catch (error) {
    if (error instanceof type) return;
    throw new Error(`wanted ${type.name}, and got ${String(error)}`, { cause: error });
  }
  throw new Error(`wanted ${type.name}, and it succeeded`);
}

/** Tries `check` until it stops throwing. */
export async function eventually(check: () => unknown): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      await check();
      return;
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(20);
    }
  }
}
