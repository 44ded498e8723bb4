import type { SessionEvent } from '@whichone/client';
import type { ReactNode } from 'react';
import { dataOf } from '../conversation/entries.js';
import { Part } from '../ui/section.js';
import { describeSet } from '../words/lists.js';

export function GroundingSets({ events }: { readonly events: readonly SessionEvent[] }): ReactNode {
  const sets = dataOf(events, 'GroundingSetBuilt')?.sets ?? [];
  return (
    <Part title="Grounding sets" hint="what the message could have referred to">
      {sets.length === 0 && <p className="muted">None: it was settled before any were needed.</p>}
      <ol className="sets">
        {sets.map(({ type, size }, index) => (
          <li key={index}>
            <strong>{size}</strong> {describeSet(type)} <code className="muted">{type}</code>
          </li>
        ))}
      </ol>
    </Part>
  );
}
