import type { SeriesPoint } from '@whichone/client';
import { type ReactNode, useState } from 'react';
import { Card } from '../ui/section.js';
import { Table } from '../ui/table.js';
import { Figure } from './figure.js';
import { COUNTERS, LATENCIES, LIST_ENDS, SETTLED, TOKENS, TURNS, UNRESOLVED } from './measures.js';
import type { Grouping, Scope } from './report.js';

const ROWS_AT_A_TIME = 50;
const LIST_COLUMNS = LIST_ENDS.map((measure) => ({
  ...measure,
  label: `Lists ${measure.label.toLowerCase()}`,
}));
const MEASURES = [TURNS, ...SETTLED, UNRESOLVED, ...LIST_COLUMNS, ...COUNTERS, ...LATENCIES, ...TOKENS];

interface Props {
  readonly grouping: Grouping;
  readonly groups: readonly SeriesPoint[];
  readonly scope: Scope;
}

/** The figures for each locale, tenant or value of a tag, the busiest first. */
export function Comparison({ grouping: { name, narrow }, groups, scope }: Props): ReactNode {
  const [shown, setShown] = useState(ROWS_AT_A_TIME);
  const measures = MEASURES.filter(({ read }) => groups.some(read));
  return (
    <Card className="comparison" title={`By ${name}`}>
      <Table label={`Figures by ${name}`} columns={[name, ...measures.map(({ label }) => label)]}>
        {groups.slice(0, shown).map((figures) => (
          <tr key={JSON.stringify(figures.group)}>
            <th scope="row">
              <bdi className="one-line id" title={figures.group ?? undefined}>
                {figures.group ?? <em>None</em>}
              </bdi>
            </th>
            {measures.map((measure) => (
              <td key={measure.label}>
                <Figure measure={measure} figures={figures} scope={narrow(scope, figures.group ?? null)} />
              </td>
            ))}
          </tr>
        ))}
      </Table>
      {groups.length > shown && <button onClick={() => setShown(shown + ROWS_AT_A_TIME)}>Show more</button>}
    </Card>
  );
}
