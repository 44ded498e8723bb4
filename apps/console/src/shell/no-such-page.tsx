import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { PageHeading } from '../ui/page-heading.js';

export function NoSuchPage(): ReactNode {
  const summary = (
    <p>
      Check the address, go to the <Link to="/">playground</Link>, or{' '}
      <Link to="/sessions">find a session</Link>.
    </p>
  );
  return (
    <div className="page">
      <PageHeading title="There is no such page" summary={summary} />
    </div>
  );
}
