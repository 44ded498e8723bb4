import { ArrowRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Tour, TOURS } from './tours.js';

interface Props {
  /** A tour is about to send its first message. */
  readonly onBegin: () => void;
  readonly onSay: (text: string) => void;
}

/** Suggests the next message of a tour. It is all one button, so Enter walks through every tour. */
export function Guide({ onBegin, onSay }: Props): ReactNode {
  const [{ tour, done }, setProgress] = useState<{ tour: Tour; done: number }>({ tour: TOURS[0], done: 0 });
  const step = tour.steps[done];
  const nextTour = TOURS[TOURS.indexOf(tour) + 1] ?? TOURS[0];

  function advance(): void {
    if (!step) {
      setProgress({ tour: nextTour, done: 0 });
      return;
    }
    if (done === 0) onBegin();
    onSay(step.say);
    setProgress({ tour, done: done + 1 });
  }

  return (
    <div className="guide" role="group" aria-label="Tours">
      <div className="tabs">
        <span className="muted small">Tours</span>
        {TOURS.map((each) => (
          <button
            key={each.name}
            aria-pressed={each === tour}
            onClick={() => setProgress({ tour: each, done: 0 })}
          >
            {each.name}
          </button>
        ))}
      </div>
      <div className="guide-step">
        <p>
          <span className="muted">{step ? `${done + 1} of ${tour.steps.length}` : 'Done'}</span>{' '}
          {step?.why ?? 'Select any message to see why it went as it did.'}
        </p>
        <button className="primary" onClick={advance}>
          {step ? `Say “${step.say}”` : `Next: ${nextTour.name}`} <ArrowRight />
        </button>
      </div>
    </div>
  );
}
