import type { CompetingList, EventData, Widget } from '@whichone/client';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Part } from '../ui/section.js';
import { StatusBadge } from '../ui/status-badge.js';
import { Facts } from './facts.js';

interface Props {
  readonly decision: EventData['TurnCompleted'] | undefined;
  readonly widgets: readonly Widget[];
}

export function CompetingLists({ decision, widgets }: Props): ReactNode {
  if (!decision || decision.competing.length === 0) return null;
  const winner = 'source' in decision.outcome ? decision.outcome.listId : undefined;
  const nameOf = ({ listId, status }: CompetingList): string =>
    status.endsWith('widget') ? (widgets.find(({ id }) => id === listId)?.label ?? listId) : 'Chat list';
  return (
    <Part title="Lists that competed">
      <Facts
        facts={decision.competing.map((list) => [
          nameOf(list),
          <span className="row">
            <StatusBadge status={list.status} />
            {list.behindFloor && <span className="muted">the host has spoken since</span>}
            {list.listId === winner && (
              <strong className="toned" data-tone="green">
                <Check /> won
              </strong>
            )}
          </span>,
        ])}
      />
    </Part>
  );
}
