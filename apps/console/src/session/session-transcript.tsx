import type { ReactNode } from 'react';
import { Transcript } from '../conversation/transcript.js';
import type { Excerpt } from '../conversation/excerpt.js';
import { Card } from '../ui/section.js';

interface Props extends Excerpt {
  readonly selected: number;
  readonly isAtEnd: boolean;
  readonly onSelect: (turn: number) => void;
  readonly onGoTo: (turn: number | undefined) => void;
}

export function SessionTranscript({ entries, hasEarlier, hasLater, onGoTo, ...position }: Props): ReactNode {
  const firstTurn = entries[0]?.events[0]?.turn ?? 1;
  const lastTurn = entries.at(-1)?.events[0]?.turn ?? 1;
  const hint = (
    <span className="muted small keys">
      <kbd>←</kbd> <kbd>→</kbd> to step
    </span>
  );
  return (
    <Card className="chat" title="Transcript" aside={hint}>
      <Transcript
        {...position}
        entries={entries}
        header={
          hasEarlier && (
            <button className="more" onClick={() => onGoTo(firstTurn - 1)}>
              Earlier turns
            </button>
          )
        }
        footer={
          hasLater && (
            <button className="more" onClick={() => onGoTo(lastTurn + 1)}>
              Later turns
            </button>
          )
        }
      />
    </Card>
  );
}
