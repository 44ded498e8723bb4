import type { TurnsQuery } from '@whichone/client';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { formatNumber } from '../ui/format.js';
import { turnsLink } from '../ui/links.js';
import { Card } from '../ui/section.js';
import { Table } from '../ui/table.js';
import { explainRule } from '../words/rules.js';
import type { Report } from './report.js';

export function RuleTable({ report: { totals, scope } }: { readonly report: Report }): ReactNode {
  const cell = (count: number, filter: TurnsQuery): ReactNode => (
    <td className="muted">
      {count === 0 ? 0 : <Link to={turnsLink({ ...scope, ...filter })}>{formatNumber(count)}</Link>}
    </td>
  );
  return (
    <Card title="Rules" hint="Those most often corrected by the next message, or marked wrong, come first.">
      <Table label="Figures by rule" columns={['Rule', 'Turns', 'Corrected', 'Marked wrong']} isNumeric>
        {totals.rules.map(({ rule, turns, corrected, markedWrong }) => (
          <tr key={rule}>
            <th scope="row">
              <code title={explainRule(rule)}>{rule}</code>
            </th>
            {cell(turns, { rule })}
            {cell(corrected, { rule, corrected: true })}
            {cell(markedWrong, { rule, verdict: 'wrong' })}
          </tr>
        ))}
      </Table>
    </Card>
  );
}
