import { useQuery } from '@tanstack/react-query';
import type { TurnToReview } from '@whichone/client';
import { type ReactNode, useEffect, useRef } from 'react';
import { Badge } from '../ui/badge.js';
import { VerdictBadge } from '../verdict/verdict-badge.js';
import { verdictOn } from '../verdict/use-verdict.js';
import { describeSuspicion } from './suspicions.js';

interface Props {
  readonly row: TurnToReview;
  readonly isCurrent: boolean;
  readonly onClick: () => void;
}

export function QueueRow({ row, isCurrent, onClick }: Props): ReactNode {
  const button = useRef<HTMLButtonElement>(null);
  const { data: given } = useQuery({ ...verdictOn(row, row.turn), enabled: false });
  const suspicion = describeSuspicion(row.suspicion);
  const result = row.option?.label ?? (row.options.map(({ label }) => label).join(', ') || row.reply);

  useEffect(() => {
    if (!isCurrent) return;
    if (document.activeElement?.closest('.queue')) button.current?.focus();
    button.current?.scrollIntoView({ block: 'nearest' });
  }, [isCurrent]);

  return (
    <li>
      <button ref={button} aria-current={isCurrent} tabIndex={isCurrent ? 0 : -1} onClick={onClick}>
        <strong className="one-line" dir="auto">
          {row.text ?? 'A click'}
        </strong>
        <VerdictBadge verdict={given?.verdict} />
        <bdi className="one-line muted">{result}</bdi>
        <Badge tone={suspicion.tone}>{suspicion.label}</Badge>
      </button>
    </li>
  );
}
