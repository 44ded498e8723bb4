import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode, SubmitEvent } from 'react';
import { headlineOfTurn, type TurnEntry } from '../conversation/entries.js';
import { formatNumber } from '../ui/format.js';
import { toneOfKind } from '../words/outcomes.js';

const MOST_MARKS = 24;

interface Props {
  readonly turns: readonly TurnEntry[];
  readonly selected: number;
  readonly last: number;
  readonly onGoTo: (turn: number) => void;
}

/** The turns near the selected one, each in the colour of its outcome, and a way to any other. */
export function Timeline({ turns, selected, last, onGoTo }: Props): ReactNode {
  const index = turns.findIndex(({ turn }) => turn.number === selected);
  const start = Math.max(0, Math.min(index - MOST_MARKS / 2, turns.length - MOST_MARKS));

  function jump(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    onGoTo(Number(new FormData(event.currentTarget).get('turn')));
    event.currentTarget.reset();
  }

  return (
    <nav className="card timeline" aria-label="Timeline">
      <div className="row tight">
        <button aria-label="Previous turn" aria-disabled={selected <= 1} onClick={() => onGoTo(selected - 1)}>
          <ChevronLeft />
        </button>
        <button aria-label="Next turn" aria-disabled={selected >= last} onClick={() => onGoTo(selected + 1)}>
          <ChevronRight />
        </button>
      </div>
      <ol>
        {turns.slice(start, start + MOST_MARKS).map(({ id, turn }) => {
          const { number, text, decision } = turn;
          return (
            <li key={id} data-tone={toneOfKind(decision?.outcome.kind ?? '')}>
              <button
                tabIndex={-1}
                title={`Turn ${number}: ${headlineOfTurn(turn)}`}
                aria-current={number === selected}
                onClick={() => onGoTo(number)}
              >
                <span>{number}</span> <bdi>{text}</bdi>
              </button>
            </li>
          );
        })}
      </ol>
      <form className="row tight muted" onSubmit={jump}>
        Turn
        <input
          name="turn"
          type="number"
          min={1}
          max={last}
          required
          aria-label="Go to turn"
          placeholder={String(selected)}
        />
        of {formatNumber(last)}
      </form>
    </nav>
  );
}
