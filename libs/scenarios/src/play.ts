import type { Scenario } from './scenario.js';
import { Stage, StepFailed } from './stage.js';
import type { Direction, Venue } from './venue.js';

export { inProcess, onSession } from './venue.js';

/** Whether it scripts the model, moves the clock or sets the server's defaults, so that only `inProcess` will do. */
export const needsDirection = ({ defaults, steps }: Scenario): boolean =>
  Object.keys(defaults).length > 0 ||
  steps.some(({ action }) => 'llm' in action || !['write', 'clickPill'].includes(action.kind));

/** Gives the lines that say why the scenario failed, if it did. */
export async function playScenario(
  scenario: Scenario,
  venueFor: (direction: Direction) => Venue,
): Promise<string[] | undefined> {
  const stage = new Stage(scenario, venueFor);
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
  }
}
