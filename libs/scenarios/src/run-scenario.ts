import { openMemoryStore } from '@whichone/stores';
import { SessionLog } from '@whichone/engine';
import type { Scenario } from './scenario.js';
import { Stage, StepFailed } from './stage.js';

/** Plays a scenario in a session and a store of its own. Gives the lines that say why it failed, if it did. */
export async function runScenario(scenario: Scenario): Promise<string[] | undefined> {
  const store = await openMemoryStore();
  const stage = new Stage(new SessionLog(store), scenario);
  try {
    for (const step of scenario.steps) await stage.play(step);
    stage.assertNothingAwaited();
    return undefined;
  } catch (error) {
    if (!(error instanceof StepFailed)) throw error;
    const { step, mismatch } = error;
    return [
      `${scenario.file}:${step.line}: ${scenario.name}`,
      `  step ${step.number}: ${step.title}`,
      `  wanted ${mismatch.wanted}`,
      `  got    ${mismatch.got}`,
    ];
  } finally {
    await stage.close();
    await store.close();
  }
}
