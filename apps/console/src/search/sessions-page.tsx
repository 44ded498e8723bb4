import type { SessionSummary } from '@whichone/client';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { whichone } from '../api/access.js';
import { formatMoment, formatNumber } from '../ui/format.js';
import { sessionLink, sessionsLink, turnsLink } from '../ui/links.js';
import { PageHeading } from '../ui/page-heading.js';
import { SessionName } from '../ui/session-name.js';
import { TagList } from '../ui/tag-list.js';
import { FilterForm } from './filter-form.js';
import { useFilters } from './filters.js';
import { Results } from './results.js';
import { UserData } from './user-data.js';

export function SessionsPage(): ReactNode {
  const filters = useFilters();
  const summary = (
    <p>
      Every conversation, newest first. To find one by its text, outcome or rule,{' '}
      <Link to={turnsLink({})}>search the turns</Link>.
    </p>
  );
  return (
    <div className="page">
      <PageHeading title="Sessions" summary={summary}>
        {typeof filters.userId === 'string' && <UserData userId={filters.userId} />}
      </PageHeading>
      <FilterForm filters={[{ name: 'idPrefix', label: 'Session id', placeholder: 'or its start' }]} />
      <Results
        noun="session"
        filters={filters}
        columns={['Session', 'User', 'Locale', 'Turns', 'Started', 'Last active', 'Tags']}
        fetchPage={(query, signal) => whichone().sessionsPage(query, { signal })}
        rowsOf={({ sessions }) =>
          sessions.map((session) => (
            <SessionRow key={JSON.stringify([session.tenant, session.sessionId])} {...session} />
          ))
        }
      />
    </div>
  );
}

function SessionRow({
  userId,
  locale,
  tags,
  turns,
  startedAt,
  lastActiveAt,
  ...session
}: SessionSummary): ReactNode {
  return (
    <tr>
      <th scope="row">
        <Link to={sessionLink(session)}>
          <SessionName {...session} />
        </Link>
      </th>
      <td>
        {userId === null ? (
          '–'
        ) : (
          <Link
            className="one-line id"
            title={userId}
            to={sessionsLink({ tenant: session.tenant, userId })}
            dir="auto"
          >
            {userId}
          </Link>
        )}
      </td>
      <td>{locale}</td>
      <td>{formatNumber(turns)}</td>
      <td className="moment">{formatMoment(startedAt)}</td>
      <td className="moment">{formatMoment(lastActiveAt)}</td>
      <td className="tags">
        <TagList tags={tags} />
      </td>
    </tr>
  );
}
