import type { GroundingAnalytics, ScopeQuery, SeriesPoint } from '@whichone/client';
import { whichone } from '../api/access.js';
import type { InTenant } from '../ui/links.js';
import { bucketLabel, bucketsOf } from './period.js';
import { type Choices, periodOf } from './use-choices.js';

export type Scope = InTenant<ScopeQuery>;

/** The analytics, with the question that they answer. */
export interface Report {
  readonly totals: GroundingAnalytics;
  readonly scope: Scope;
  readonly buckets: readonly Bucket[];
  readonly comparison?: { readonly grouping: Grouping; readonly groups: readonly SeriesPoint[] };
}

export interface Bucket {
  readonly label: string;
  readonly scope: Scope;
  /** Missing when nothing happened in it. */
  readonly figures?: SeriesPoint;
}

export interface Grouping {
  readonly name: string;
  readonly groupBy: string;
  /** The scope of one group. `null` is the group that has no value. */
  readonly narrow: (scope: Scope, group: string | null) => Scope;
}

function groupingOf({ groupBy }: Choices): Grouping {
  const name = groupBy.replace(/^tag:/, '');
  function narrow(scope: Scope, group: string | null): Scope {
    if (groupBy === 'locale') return { ...scope, locale: group ?? undefined };
    if (groupBy === 'tenant')
      return group === null ? { ...scope, withoutTenant: true } : { ...scope, tenant: group };
    if (group === null) return { ...scope, withoutTag: name };
    return { ...scope, tag: [...new Set([scope.tag ?? [], `${name}:${group}`].flat())] };
  }
  return { name, groupBy, narrow };
}

/** A period such as "the last hour" is counted back from the moment of asking. */
export async function fetchReport(choices: Choices, signal: AbortSignal): Promise<Report> {
  const period = periodOf(choices, Date.now());
  const scope = {
    from: period.from,
    to: period.to,
    tag: choices.tag || undefined,
    locale: choices.locale || undefined,
  };
  const grouping = choices.groupBy ? groupingOf(choices) : undefined;
  const [totals, grouped] = await Promise.all([
    whichone().analytics({ ...scope, interval: period.interval }, { signal }),
    grouping && whichone().analytics({ ...scope, groupBy: grouping.groupBy }, { signal }),
  ]);

  const points = new Map(totals.series?.map((point) => [Date.parse(point.from ?? ''), point]));
  const buckets = bucketsOf(period).map(({ from, to }) => ({
    label: bucketLabel(from, period.interval),
    scope: { ...scope, from, to },
    figures: points.get(Date.parse(from)),
  }));
  const groups = grouped?.series?.toSorted((a, b) => b.turns - a.turns) ?? [];
  return { totals, scope, buckets, comparison: grouping && { grouping, groups } };
}
