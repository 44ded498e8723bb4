import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from '../api/store.js';
import { progress } from './conversation.js';
import type { Act } from './errands.js';
import { type Progress, readyFor } from './progress.js';
import { type Tour, tourNamed, TOURS } from './tours.js';

interface Props {
  /** Something is on its way, so what comes next is not yet known. */
  readonly isWaiting: boolean;
  readonly act: Act;
}

function narrationOf({ about, steps }: Tour, { status, done }: Progress): string {
  if (status === 'left') return 'You have left the tour. Carry on by yourself, or start it again.';
  if (status === 'differed') return 'That went another way than the tour expects. Select it to see why.';
  return steps[done - 1]?.shows ?? about;
}

/** Suggests the next message of a tour. It is all one button, so Enter walks through every tour. */
export function Guide({ isWaiting, act }: Props): ReactNode {
  const now = useStore(progress);
  const tour = tourNamed(now.tour);
  const nextTour = TOURS[TOURS.indexOf(tour) + 1] ?? TOURS[0];
  const isOnCourse = now.status === 'ready' || now.status === 'under_way';
  const step = isOnCourse ? tour.steps[now.done] : undefined;
  const following = now.status === 'done' ? nextTour : tour;

  function advance(): void {
    if (isWaiting) return;
    if (!step) {
      progress.set(readyFor(following.name));
      return;
    }
    if (now.status === 'ready') act({ type: 'beginTour', tour: tour.name });
    act({ type: 'say', text: step.say });
  }

  return (
    <div className="guide" role="group" aria-label="Tours">
      <div className="tabs">
        <span className="muted small">Tours</span>
        {TOURS.map(({ name }) => (
          <button key={name} aria-pressed={name === tour.name} onClick={() => progress.set(readyFor(name))}>
            {name}
          </button>
        ))}
      </div>
      <div className="guide-step">
        <p aria-live="polite">
          {now.done > 0 && (isOnCourse || now.status === 'done') && (
            <span className="muted">{`${now.done} of ${tour.steps.length}`} </span>
          )}
          {narrationOf(tour, now)}
        </p>
        <button className="primary" aria-disabled={isWaiting} onClick={advance}>
          {step ? `Say “${step.say}”` : following === tour ? 'Start again' : `Next: ${following.name}`}
          <ArrowRight />
        </button>
      </div>
    </div>
  );
}
