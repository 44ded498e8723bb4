import type { Option, Write } from '@whichone/contract';
import { BUILT_IN_SETTINGS, type Context, decide, fold, initialState } from '@whichone/conversation';
import { ALL_LANGUAGES } from '@whichone/locales';

/** The writes that set the scene, and last the one to time. */
export type Case = readonly Write[];

const context: Context = {
  commandId: 'bench',
  at: new Date().toISOString(),
  elapsedMs: 0,
  defaults: { hash: 'built-in', settings: BUILT_IN_SETTINGS },
  languages: ALL_LANGUAGES,
  model: null,
};

/** Milliseconds. The first message to reach a list pays for indexing its labels. */
export interface Costs {
  readonly first: number;
  readonly later: number;
}

export function costsOf(writes: Case): Costs {
  const scene = structuredClone(writes);
  const last = scene.slice(-1);
  const state = scene
    .slice(0, -1)
    .reduce((before, write) => fold(before, decide(before, write, context), context.at), initialState);
  const cost = (): number => {
    const start = performance.now();
    for (const write of last) decide(state, write, context);
    return performance.now() - start;
  };
  return { first: cost(), later: cost() };
}

export const show = (options: readonly Option[]): Write => ({ type: 'showOptions', body: { options } });
