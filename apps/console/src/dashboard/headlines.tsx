import type { ReactNode } from 'react';
import { Figure } from './figure.js';
import { SETTLED, TURNS, UNRESOLVED } from './measures.js';
import type { Report } from './report.js';

export function Headlines({ report: { totals, scope } }: { readonly report: Report }): ReactNode {
  return (
    <ul className="headlines" aria-label="Headline figures">
      {[TURNS, ...SETTLED.slice(0, 3), UNRESOLVED].map((measure) => (
        <li key={measure.label} className="card">
          <Figure measure={measure} figures={totals} scope={scope}>
            <span className="figure-label">{measure.label}</span>
          </Figure>
        </li>
      ))}
    </ul>
  );
}
