import { MousePointerClick } from 'lucide-react';
import type { ReactNode } from 'react';
import { OutcomeBadge } from '../ui/outcome-badge.js';
import { headlineOf } from '../words/outcomes.js';
import { Bubble } from './bubble.js';
import type { UserTurn } from './entries.js';

interface Props {
  readonly turn: UserTurn;
  readonly isSelected: boolean;
  readonly onSelect: (turn: number) => void;
}

export function TurnLines({
  turn: { number, text, isClick, decision },
  isSelected,
  onSelect,
}: Props): ReactNode {
  return (
    <>
      <button className="turn" aria-current={isSelected} onClick={() => onSelect(number)}>
        <span className="turn-number">
          <span className="unseen">Turn </span>
          {number}
        </span>
        <span className="bubble from-user" dir="auto">
          {isClick && <MousePointerClick role="img" aria-label="Clicked" />}
          {text}
        </span>
        <span className="turn-outcome">
          <bdi className="clamped">{decision ? headlineOf(decision.outcome) : 'Waiting for the model'}</bdi>
          <OutcomeBadge kind={decision?.outcome.kind ?? 'pending'} />
        </span>
      </button>
      {decision?.reply && <Bubble speaker="Whichone" text={decision.reply} />}
    </>
  );
}
