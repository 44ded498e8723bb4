import { useQuery } from '@tanstack/react-query';
import type { RulePrecision, ScopeQuery, TurnsQuery } from '@whichone/client';
import type { ReactNode } from 'react';
import { whichone } from '../api/access.js';
import { useFilters } from '../search/filters.js';
import { CountLink } from '../ui/count-link.js';
import { formatShare } from '../ui/format.js';
import { turnsLink } from '../ui/links.js';
import { Card } from '../ui/section.js';
import { Empty, Loaded } from '../ui/states.js';
import { Table } from '../ui/table.js';

const HINT =
  'The share of marked turns that were right, with its 95% interval. Turns from the queue are the doubtful ones, so a rule’s precision on all traffic is likely to be higher.';
const COLUMNS = ['Rule', 'Locale', 'Precision', 'Sample', 'Interval', 'Right', 'Wrong', 'All turns'];

export function Precision(): ReactNode {
  const scope = useFilters();
  const query = useQuery({
    queryKey: ['precision', scope],
    queryFn: ({ signal }) => whichone().precision(scope, { signal }),
  });
  return (
    <Loaded query={query} what="the precision">
      {({ rules }) =>
        rules.length === 0 ? (
          <Empty title="No verdicts yet">
            <p>Mark some turns of the queue right or wrong.</p>
          </Empty>
        ) : (
          <Card title="Precision by rule and locale" hint={HINT}>
            <Table label="Precision" columns={COLUMNS} isNumeric>
              {rules.map((row) => (
                <Row key={`${row.rule} ${row.locale}`} row={row} scope={scope} />
              ))}
            </Table>
          </Card>
        )
      }
    </Loaded>
  );
}

function Row({ row, scope }: { readonly row: RulePrecision; readonly scope: ScopeQuery }): ReactNode {
  const { rule, locale, precision, low, high } = row;
  const cell = (count: number, filter: TurnsQuery): ReactNode => (
    <td>
      <CountLink count={count} to={turnsLink({ ...scope, rule, locale, ...filter })} />
    </td>
  );
  return (
    <tr>
      <th scope="row">
        <code>{rule}</code>
      </th>
      <td>{locale}</td>
      <td>
        <strong>{formatShare(precision, 0)}</strong>
      </td>
      {cell(row.sample, { reviewed: true })}
      <td>
        <span className="muted">
          {formatShare(low, 0)} to {formatShare(high, 0)}
        </span>{' '}
        <span className="interval">
          <span style={{ left: `${100 * low}%`, right: `${100 * (1 - high)}%` }} />
        </span>
      </td>
      {cell(row.right, { verdict: 'right' })}
      {cell(row.wrong, { verdict: 'wrong' })}
      {cell(row.turns, {})}
    </tr>
  );
}
