import type { SessionSummary } from '@whichone/client';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { whichone } from '../api/access.js';
import { formatMoment, formatNumber } from '../ui/format.js';
import { sessionLink } from '../ui/links.js';
import { PageHeading } from '../ui/page-heading.js';
import { TagList } from '../ui/tag-list.js';
import { FilterForm } from './filter-form.js';
import { useFilters } from './filters.js';
import { Results } from './results.js';

export function SessionsPage(): ReactNode {
  const summary = (
    <p>
      Every conversation, newest first. To find one by its text, outcome or rule,{' '}
      <Link to="/turns">search the turns</Link>.
    </p>
  );
  return (
    <div className="page">
      <PageHeading title="Sessions" summary={summary} />
      <FilterForm filters={[{ name: 'idPrefix', label: 'Session id', placeholder: 'or its start' }]} />
      <Results
        noun="session"
        filters={useFilters()}
        columns={['Session', 'User', 'Turns', 'Started', 'Last active', 'Tags']}
        fetchPage={(query, signal) => whichone().sessionsPage(query, { signal })}
        rowsOf={({ sessions }) =>
          sessions.map((session) => <SessionRow key={session.sessionId} {...session} />)
        }
      />
    </div>
  );
}

function SessionRow({ sessionId, userId, tags, turns, startedAt, lastActiveAt }: SessionSummary): ReactNode {
  return (
    <tr>
      <th scope="row">
        <Link to={sessionLink(sessionId)}>{sessionId}</Link>
      </th>
      <td>
        <bdi>{userId ?? '–'}</bdi>
      </td>
      <td>{formatNumber(turns)}</td>
      <td className="moment">{formatMoment(startedAt)}</td>
      <td className="moment">{formatMoment(lastActiveAt)}</td>
      <td className="tags">
        <TagList tags={tags} />
      </td>
    </tr>
  );
}
