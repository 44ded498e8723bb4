// Plays scenarios on the installed `whichone-core`. `bundle.mjs` makes it one module for Node and for a browser.
import * as core from 'whichone-core';
import { inProcess, playScenario } from '../../libs/scenarios/src/play.js';

/** `load` imports one of the package's locales. */
export async function playAll({ scenarios, locales }, load: (locale: string) => Promise<{ default }>) {
  const packs = (await Promise.all(locales.map(load))).map((module) => module.default);
  const failures: string[] = [];
  let passed = 0;
  for (const scenario of scenarios) {
    const failure = await playScenario(scenario, inProcess(core, packs));
    if (failure) failures.push(failure.join('\n'));
    else passed++;
  }
  return { passed, failures };
}
