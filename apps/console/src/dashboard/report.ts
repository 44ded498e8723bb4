import type { GroundingAnalytics, ScopeQuery, SeriesPoint } from '@whichone/client';
import { bucketLabel, bucketsOf, type Period } from './period.js';

/** The analytics, with the question that they answer. */
export interface Report {
  readonly totals: GroundingAnalytics;
  readonly scope: ScopeQuery;
  readonly buckets: readonly Bucket[];
}

export interface Bucket {
  readonly label: string;
  readonly scope: ScopeQuery;
  /** Missing when nothing happened in it. */
  readonly figures?: SeriesPoint;
}

export function reportOf(totals: GroundingAnalytics, scope: ScopeQuery, period: Period): Report {
  const points = new Map(totals.series?.map((point) => [Date.parse(point.from ?? ''), point]));
  const buckets = bucketsOf(period).map(({ from, to }) => ({
    label: bucketLabel(from, period.interval),
    scope: { ...scope, from, to },
    figures: points.get(Date.parse(from)),
  }));
  return { totals, scope, buckets };
}
