import { useInfiniteQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { counted } from '../ui/format.js';
import { pageLink } from '../ui/links.js';
import { Empty, Loaded } from '../ui/states.js';
import { Table } from '../ui/table.js';
import type { Filters } from './filters.js';

interface Props<Page> {
  readonly noun: 'session' | 'turn' | 'list';
  readonly filters: Filters;
  readonly columns: readonly string[];
  readonly fetchPage: (query: Filters, signal: AbortSignal) => Promise<Page>;
  readonly rowsOf: (page: Page) => ReactNode[];
}

export function Results<Page extends { readonly nextCursor: string | null }>(props: Props<Page>): ReactNode {
  const { noun, filters, columns, fetchPage, rowsOf } = props;
  const query = useInfiniteQuery({
    // With the location's key, pressing Search again asks again.
    queryKey: [noun, filters, useLocation().key],
    queryFn: ({ pageParam: cursor, signal }) => fetchPage(cursor ? { ...filters, cursor } : filters, signal),
    initialPageParam: '',
    getNextPageParam: ({ nextCursor }) => nextCursor,
    select: ({ pages }) => pages.flatMap(rowsOf),
  });

  return (
    <Loaded query={query} what={`${noun}s`}>
      {(rows) =>
        rows.length === 0 ? (
          <NoResults noun={noun} isFiltered={Object.keys(filters).length > 0} />
        ) : (
          <div className="card results">
            <Table label={`Matching ${noun}s`} columns={columns}>
              {rows}
            </Table>
            <div className="row apart">
              <span className="muted small" role="status">
                {query.hasNextPage && 'The newest '}
                {counted(rows.length, noun)}
              </span>
              {query.hasNextPage && (
                <button onClick={() => void query.fetchNextPage({ cancelRefetch: false })}>Show more</button>
              )}
            </div>
          </div>
        )
      }
    </Loaded>
  );
}

function NoResults({ noun, isFiltered }: { readonly noun: string; readonly isFiltered: boolean }): ReactNode {
  return isFiltered ? (
    <Empty title={`No ${noun}s match`}>
      <p>Widen the period, or clear a filter.</p>
    </Empty>
  ) : (
    <Empty title={`No ${noun}s yet`}>
      <p>
        Have a conversation in the <Link to={pageLink('/')}>playground</Link>, or run{' '}
        <code>whichone demo</code> for synthetic traffic.
      </p>
    </Empty>
  );
}
