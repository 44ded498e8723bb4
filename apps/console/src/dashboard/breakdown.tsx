import type { ReactNode } from 'react';
import { Card } from '../ui/section.js';
import { Figure } from './figure.js';
import type { Measure } from './measures.js';
import type { Report } from './report.js';
import { TimeChart } from './time-chart.js';

interface Props {
  readonly title: string;
  readonly measures: readonly Measure[];
  readonly report: Report;
  readonly isSideBySide?: boolean;
}

/** Measures over time, with a legend that gives their totals. */
export function Breakdown({
  title,
  measures,
  report: { totals, scope, buckets },
  isSideBySide,
}: Props): ReactNode {
  return (
    <Card title={title}>
      <div className="breakdown">
        <TimeChart title={title} measures={measures} buckets={buckets} isSideBySide={isSideBySide} />
        <ul className="legend">
          {measures.map((measure) => (
            <li key={measure.label}>
              <Figure measure={measure} figures={totals} scope={scope}>
                <span className="dot" />
                <span className="figure-label">{measure.label}</span>
              </Figure>
            </li>
          ))}
        </ul>
      </div>
    </Card>
  );
}
