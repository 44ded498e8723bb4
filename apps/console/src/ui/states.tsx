import type { UseQueryResult } from '@tanstack/react-query';
import { LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { Failure } from './failure.js';

export function Loading({ what }: { readonly what: string }): ReactNode {
  return (
    <p className="loading muted" role="status">
      <LoaderCircle className="spinning" /> Loading {what}…
    </p>
  );
}

/** The children say what to do next. */
export function Empty({
  title,
  children,
}: {
  readonly title: string;
  readonly children?: ReactNode;
}): ReactNode {
  return (
    <div className="empty">
      <strong>{title}</strong>
      {children}
    </div>
  );
}

interface LoadedProps<Data> {
  readonly query: Pick<UseQueryResult<Data>, 'data' | 'error'> & { refetch(): Promise<unknown> };
  readonly what: string;
  readonly children: (data: Data) => ReactNode;
}

/** A refresh that fails is shown above what was loaded before, which stays as it is. */
export function Loaded<Data>({ query, what, children }: LoadedProps<Data>): ReactNode {
  return (
    <>
      <Failure error={query.error} onRetry={() => void query.refetch()} />
      {query.data === undefined ? !query.error && <Loading what={what} /> : children(query.data)}
    </>
  );
}
