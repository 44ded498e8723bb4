import { MousePointerClick } from 'lucide-react';
import type { ReactNode } from 'react';
import { OutcomeBadge } from '../ui/outcome-badge.js';
import { Bubble } from './bubble.js';
import { headlineOfTurn, type UserTurn } from './entries.js';
import { Handovers } from './handovers.js';

interface Props {
  readonly turn: UserTurn;
  readonly isSelected: boolean;
  readonly onSelect?: (turn: number) => void;
}

export function TurnLines({ turn, isSelected, onSelect }: Props): ReactNode {
  const { number, text, isClick, decision, explanation } = turn;
  const Frame = onSelect ? 'button' : 'div';
  return (
    <>
      <Frame className="turn" aria-current={isSelected} onClick={() => onSelect?.(number)}>
        <span className="turn-number">
          <span className="unseen">Turn </span>
          {number}
        </span>
        <span className="bubble from-user" dir="auto">
          {isClick && <MousePointerClick role="img" aria-label="Clicked" />}
          {text}
        </span>
        <span className="turn-outcome">
          <bdi className="clamped">{headlineOfTurn(turn)}</bdi>
          <OutcomeBadge kind={decision?.outcome.kind ?? 'pending'} />
        </span>
        <Handovers handovers={explanation?.handovers ?? []} />
      </Frame>
      {decision?.reply && <Bubble speaker="Whichone" text={decision.reply} />}
    </>
  );
}
