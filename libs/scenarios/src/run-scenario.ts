import { createWhichone, MemoryStore } from '@whichone/core';
import { PACKS } from '@whichone/locales';
import { inProcess, playScenario } from './play.js';
import type { Scenario } from './scenario.js';

/** Plays a scenario in process. Gives the lines that say why it failed, if it did. */
export const runScenario = (scenario: Scenario, packs = PACKS): Promise<string[] | undefined> =>
  playScenario(scenario, inProcess({ createWhichone, MemoryStore }, packs));
