import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { formatNumber } from './format.js';

/** A number in a table, which leads to the rows that it counts. */
export function CountLink({ count, to }: { readonly count: number; readonly to: string }): ReactNode {
  return (
    <Link className="count" to={to}>
      <data value={count}>{formatNumber(count)}</data>
    </Link>
  );
}
