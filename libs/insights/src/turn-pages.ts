import { PAGE_SIZE, type Reach, type TurnsPage, type TurnsQuery, type TurnSummary } from '@whichone/contract';
import type { Answerer } from './queries/questions.js';

/**
 * Every matching turn, or the first `limit`. A page is fetched when the one before has been consumed. The first
 * is fetched at once, so that a refusal comes before any of a download.
 */
export async function turnPages(
  insights: Answerer,
  reach: Reach,
  query: TurnsQuery,
): Promise<AsyncIterable<readonly TurnSummary[]>> {
  let left = query.limit ?? Infinity;
  const pageAt = (cursor: string | undefined): Promise<TurnsPage> =>
    insights.ask('turns', reach, { ...query, cursor, limit: Math.min(left, PAGE_SIZE.most) });
  let page = await pageAt(query.cursor);

  return (async function* () {
    for (;;) {
      yield page.turns;
      left -= page.turns.length;
      if (page.nextCursor === null || left === 0) return;
      page = await pageAt(page.nextCursor);
    }
  })();
}
