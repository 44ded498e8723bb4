import type { TurnToReview } from '@whichone/client';
import { type ReactNode, useState } from 'react';
import { ignoreSecondClick } from '../ui/double-click.js';
import { formatNumber } from '../ui/format.js';
import { Panes } from '../ui/panes.js';
import { Card } from '../ui/section.js';
import { useKeys } from '../ui/use-keys.js';
import { Case } from './case.js';
import { QueueRow } from './queue-row.js';

/** The next page is fetched when the walk comes this near to the end. */
const LOOK_AHEAD = 5;
const STEPS: Partial<Record<string, number>> = { j: 1, ArrowDown: 1, k: -1, ArrowUp: -1 };

interface Props {
  readonly turns: readonly TurnToReview[];
  readonly waiting: number;
  readonly fetchMore: (() => void) | undefined;
}

const idOf = ({ tenant, sessionId, turn }: TurnToReview): string => JSON.stringify([tenant, sessionId, turn]);

export function QueueWalk({ turns, waiting, fetchMore }: Props): ReactNode {
  const [index, setIndex] = useState(0);
  const [pane, setPane] = useState<'Queue' | 'Turn'>('Turn');
  const current = turns[index];
  const isLast = index === turns.length - 1 && !fetchMore;

  function goTo(wanted: number): void {
    setIndex(Math.max(0, Math.min(wanted, turns.length - 1)));
    setPane('Turn');
    if (wanted >= turns.length - LOOK_AHEAD) fetchMore?.();
  }

  useKeys((key) => {
    const step = STEPS[key];
    return step === undefined ? undefined : () => goTo(index + step);
  });

  const place = (
    <span className="muted small" role="status">
      {formatNumber(index + 1)} of {formatNumber(waiting)}
    </span>
  );
  return (
    <div className="stack walk" onClickCapture={ignoreSecondClick}>
      <Panes
        className="review"
        current={pane}
        onSwitch={setPane}
        panes={{
          Queue: (
            <Card className="queue" title="Likeliest to be wrong" aside={place}>
              <ol>
                {turns.map((turn, at) => (
                  <QueueRow key={idOf(turn)} row={turn} isCurrent={at === index} onClick={() => goTo(at)} />
                ))}
              </ol>
              {fetchMore && <button onClick={fetchMore}>Show more</button>}
            </Card>
          ),
          Turn: current && (
            <Case key={idOf(current)} row={current} onNext={isLast ? undefined : () => goTo(index + 1)} />
          ),
        }}
      />
    </div>
  );
}
