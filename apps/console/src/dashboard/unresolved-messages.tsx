import type { ReactNode } from 'react';
import { CountLink } from '../ui/count-link.js';
import { InlineBar } from '../ui/inline-bar.js';
import { turnsLink } from '../ui/links.js';
import { Card } from '../ui/section.js';
import { Empty } from '../ui/states.js';
import { Table } from '../ui/table.js';
import type { Report } from './report.js';

export function UnresolvedMessages({ report: { totals, scope } }: { readonly report: Report }): ReactNode {
  const largest = Math.max(...totals.unresolvedMessages.map(({ count }) => count));
  return (
    <Card title="Unresolved messages" hint="The most frequent. An alias or a description often settles one.">
      {totals.unresolvedMessages.length === 0 ? (
        <Empty title="None in this period" />
      ) : (
        <Table label="Messages and how often they went unresolved" columns={['Message', 'Times']} isNumeric>
          {totals.unresolvedMessages.map(({ message, count }) => (
            <tr key={message}>
              <th scope="row">
                <bdi className="clamped">{message}</bdi>
              </th>
              <td data-tone="red">
                <InlineBar value={count} largest={largest} />
                <CountLink count={count} to={turnsLink({ ...scope, unresolved: true, message })} />
              </td>
            </tr>
          ))}
        </Table>
      )}
    </Card>
  );
}
