import { LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { dataOf, type Entry } from '../conversation/entries.js';
import { Failure } from '../ui/failure.js';
import { outbox } from './conversation.js';
import { type Errand, textOf } from './errands.js';

interface Props {
  readonly errands: readonly Errand[];
  readonly entries: readonly Entry[];
  readonly failure: Error | null;
  readonly onResolve: () => void;
}

/** The messages that are still on their way, and what holds them up. */
export function Unsent({ errands, entries, failure, onResolve }: Props): ReactNode {
  const recorded = new Set(entries.map(({ events }) => dataOf(events, 'UtteranceReceived')?.messageId));

  function retry(): void {
    onResolve();
    outbox.resume();
  }

  function discard(): void {
    onResolve();
    outbox.discardFirst();
  }

  return (
    <div className="unsent">
      {errands.map(
        ({ key, intent }, index) =>
          textOf(intent) !== undefined &&
          !recorded.has(key) && (
            <div key={key} className="unsent-message">
              <p className="bubble from-user" dir="auto">
                {textOf(intent)}
              </p>
              {failure ? (
                <span className="toned small" data-tone="red">
                  {index === 0 ? 'Failed' : 'Not sent'}
                </span>
              ) : (
                <span className="muted small">
                  <LoaderCircle className="spinning" /> Sending…
                </span>
              )}
            </div>
          ),
      )}
      <Failure error={failure} onRetry={retry}>
        <button onClick={discard}>Discard</button>
      </Failure>
    </div>
  );
}
