import type { ReactNode } from 'react';
import { CountLink } from '../ui/count-link.js';
import { InlineBar } from '../ui/inline-bar.js';
import { turnsLink } from '../ui/links.js';
import { Card } from '../ui/section.js';
import { Table } from '../ui/table.js';
import type { Report } from './report.js';

const COLUMNS = [
  { key: 'turns', title: 'Turns', tone: 'grey', filter: {} },
  { key: 'corrected', title: 'Corrected', tone: 'amber', filter: { corrected: true } },
  { key: 'markedWrong', title: 'Marked wrong', tone: 'red', filter: { verdict: 'wrong' } },
] as const;

export function RuleTable({
  report: {
    totals: { rules },
    scope,
  },
}: {
  readonly report: Report;
}): ReactNode {
  return (
    <Card title="Rules" hint="Those most often corrected by the next message, or marked wrong, come first.">
      <Table label="Figures by rule" columns={['Rule', ...COLUMNS.map(({ title }) => title)]} isNumeric>
        {rules.map(({ rule, ...counts }) => (
          <tr key={rule}>
            <th scope="row">
              <code>{rule}</code>
            </th>
            {COLUMNS.map(({ key, tone, filter }) => (
              <td key={key} data-tone={tone}>
                <InlineBar value={counts[key]} largest={Math.max(...rules.map((each) => each[key]))} />
                <CountLink count={counts[key]} to={turnsLink({ ...scope, rule, ...filter })} />
              </td>
            ))}
          </tr>
        ))}
      </Table>
    </Card>
  );
}
