import { useInfiniteQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { whichone } from '../api/access.js';
import { useFilters } from '../search/filters.js';
import { Empty, Loaded } from '../ui/states.js';
import { QueueWalk } from './queue-walk.js';

export function Queue(): ReactNode {
  const filters = useFilters();
  // It is read once a visit, so that a turn that has been marked keeps its place, and can be marked again.
  const query = useInfiniteQuery({
    queryKey: ['review', filters],
    queryFn: ({ pageParam: cursor, signal }) =>
      whichone().review(cursor ? { ...filters, cursor } : filters, { signal }),
    initialPageParam: '',
    getNextPageParam: ({ nextCursor }) => nextCursor,
    select: ({ pages }) => ({ turns: pages.flatMap(({ turns }) => turns), waiting: pages[0]?.waiting ?? 0 }),
    gcTime: 0,
  });
  const fetchMore = (): void => void query.fetchNextPage({ cancelRefetch: false });

  return (
    <Loaded query={query} what="the queue">
      {({ turns, waiting }) =>
        turns.length === 0 ? (
          <Empty title="Nothing to review">
            <p>
              Picks that were corrected, stopped or doubtful, and questions left unanswered, will gather here.
            </p>
          </Empty>
        ) : (
          <QueueWalk
            key={JSON.stringify(filters)}
            turns={turns}
            waiting={waiting}
            fetchMore={query.hasNextPage ? fetchMore : undefined}
          />
        )
      }
    </Loaded>
  );
}
