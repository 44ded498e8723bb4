import { useQuery } from '@tanstack/react-query';
import type { ScopeQuery, SeriesPoint } from '@whichone/client';
import type { ReactNode } from 'react';
import { whichone } from '../api/access.js';
import { Card } from '../ui/section.js';
import { Loaded } from '../ui/states.js';
import { Table } from '../ui/table.js';
import { Figure } from './figure.js';
import { InlineBar } from './inline-bar.js';
import {
  COUNTERS,
  LATENCIES,
  LIST_ENDS,
  type Measure,
  SETTLED,
  TOKENS,
  TURNS,
  UNRESOLVED,
} from './measures.js';

const MOST_GROUPS = 8;
const LIST_ROWS = LIST_ENDS.map((measure) => ({ ...measure, label: `Lists ${measure.label.toLowerCase()}` }));
const MEASURES = [TURNS, ...SETTLED, UNRESOLVED, ...LIST_ROWS, ...COUNTERS, ...LATENCIES, ...TOKENS];

interface Props {
  readonly tagKey: string;
  readonly scope: ScopeQuery;
}

/** The figures side by side, for each value of a tag. */
export function Comparison({ tagKey, scope }: Props): ReactNode {
  const query = useQuery({
    queryKey: ['analytics', scope, tagKey],
    queryFn: ({ signal }) => whichone().analytics({ ...scope, groupBy: `tag:${tagKey}` }, { signal }),
    select: ({ series = [] }) => series.toSorted((a, b) => b.turns - a.turns),
  });
  const count = query.data?.length ?? 0;
  const hint =
    count > MOST_GROUPS ? `The ${MOST_GROUPS} busiest of ${count}. Choose any other as the tag.` : undefined;

  function scopeOf({ group }: SeriesPoint): ScopeQuery {
    if (typeof group !== 'string') return { ...scope, withoutTag: tagKey };
    return { ...scope, tag: [...new Set([scope.tag ?? [], `${tagKey}:${group}`].flat())] };
  }

  return (
    <Card className="comparison" title={`By ${tagKey}`} hint={hint}>
      <Loaded query={query} what="the comparison">
        {(all) => {
          const groups = all.slice(0, MOST_GROUPS);
          return (
            <Table
              label={`Figures by ${tagKey}`}
              columns={['Figure', ...groups.map(({ group }) => group ?? 'Untagged')]}
            >
              {MEASURES.filter(({ read }) => groups.some(read)).map((measure) => (
                <Row key={measure.label} measure={measure} groups={groups} scopeOf={scopeOf} />
              ))}
            </Table>
          );
        }}
      </Loaded>
    </Card>
  );
}

interface RowProps {
  readonly measure: Measure;
  readonly groups: readonly SeriesPoint[];
  readonly scopeOf: (group: SeriesPoint) => ScopeQuery;
}

/** Bars compare shares where there are any, since groups differ in size. */
function Row({ measure, groups, scopeOf }: RowProps): ReactNode {
  const sizeOf = (group: SeriesPoint): number => measure.share?.(group) ?? measure.read(group) ?? 0;
  const largest = Math.max(...groups.map(sizeOf));
  return (
    <tr>
      <th scope="row">{measure.label}</th>
      {groups.map((group, index) => (
        <td key={index}>
          <Figure measure={measure} figures={group} scope={scopeOf(group)}>
            <InlineBar value={sizeOf(group)} largest={largest} />
          </Figure>
        </td>
      ))}
    </tr>
  );
}
