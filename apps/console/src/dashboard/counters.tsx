import type { ReactNode } from 'react';
import { formatNumber } from '../ui/format.js';
import { Card } from '../ui/section.js';
import { Figure } from './figure.js';
import { COUNTERS } from './measures.js';
import type { Report } from './report.js';
import { TimeChart } from './time-chart.js';

export function Counters({ report: { totals, scope, buckets } }: { readonly report: Report }): ReactNode {
  return (
    <Card title="Grounding counters">
      <ul className="counters">
        {COUNTERS.map((measure) => (
          <li key={measure.name}>
            <Figure measure={measure} figures={totals} scope={scope}>
              <span className="figure-label">{measure.label}</span>
            </Figure>
            <TimeChart title={measure.label} measures={[measure]} buckets={buckets} isSmall />
            <code className="muted">
              {measure.name.split(/(?<=_)/).map((word) => (
                <span key={word}>{word}</span>
              ))}
              {measure.read(totals) !== totals.counters[measure.name] &&
                `: ${formatNumber(totals.counters[measure.name])}`}
            </code>
          </li>
        ))}
      </ul>
    </Card>
  );
}
