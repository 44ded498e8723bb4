import type { AnalyticsQuery, GroundingAnalytics } from '@whichone/contract';
import { figuresOf } from './figures.js';
import { findUnresolvedMessages } from './frequent-terms.js';
import type { Answer } from './paging.js';
import type { Scope } from './scope.js';
import { Series } from './series.js';
import { gatherTallies } from './tallies.js';

export async function analyse(scope: Scope, query: AnalyticsQuery): Promise<Answer<GroundingAnalytics>> {
  const series = new Series(scope, query);
  await gatherTallies(scope, (segment) => series.tallyOf(segment), series.length);
  return {
    ...figuresOf(series.total()),
    unresolvedMessages: await findUnresolvedMessages(scope),
    ...((query.interval ?? query.groupBy) !== undefined && { series: series.toPoints() }),
  };
}
