import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { StatesAround } from '../api/session-queries.js';
import { Part } from '../ui/section.js';
import { changesBetween } from './changes.js';
import { Facts } from './facts.js';

export function StateChanges({ before, after }: StatesAround): ReactNode {
  const changes = changesBetween(before, after);
  return (
    <Part title="What changed">
      {changes.length === 0 && <p className="muted">Nothing.</p>}
      <Facts
        facts={changes.map(({ part, from, to }) => [
          part,
          <>
            <bdi className="muted">{from}</bdi> <ArrowRight role="img" aria-label="became" />{' '}
            <strong dir="auto">{to}</strong>
          </>,
        ])}
      />
    </Part>
  );
}
