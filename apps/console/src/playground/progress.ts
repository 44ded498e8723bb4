import type { Intent } from './errands.js';
import { type Step, tourNamed } from './tours.js';

/** How far a tour has got. It moves on what the service answered, never on what was merely sent. */
export interface Progress {
  readonly tour: string;
  readonly done: number;
  /** `left`: the user did something else. `differed`: a step did not go as the tour expects. */
  readonly status: 'ready' | 'under_way' | 'done' | 'left' | 'differed';
}

/** What came of an intent, in the terms of a step's `gives`. */
type Result = Readonly<Record<string, unknown>>;

export const readyFor = (tour: string): Progress => ({ tour, done: 0, status: 'ready' });

export function progressAfter(progress: Progress, intent: Intent, result: Result): Progress {
  if (intent.type === 'beginTour') return { tour: intent.tour, done: 0, status: 'under_way' };
  if (intent.type === 'finishAction' || progress.status === 'ready') return progress;
  if (progress.status === 'done') return readyFor(progress.tour);
  if (progress.status !== 'under_way') return progress;

  const { steps } = tourNamed(progress.tour);
  const step = steps[progress.done];
  if (intent.type !== 'say' || intent.text !== step?.say) return { ...progress, status: 'left' };
  if (!bearsOut(step, result)) return { ...progress, status: 'differed' };
  const done = progress.done + 1;
  return { ...progress, done, status: done < steps.length ? 'under_way' : 'done' };
}

function bearsOut({ gives }: Step, result: Result): boolean {
  return Object.entries(gives).every(([field, value]) =>
    value === true ? [result[field] ?? []].flat().length > 0 : result[field] === value,
  );
}
