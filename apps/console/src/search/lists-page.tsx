import type { ListSummary } from '@whichone/client';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { whichone } from '../api/access.js';
import { Badge } from '../ui/badge.js';
import { formatMoment } from '../ui/format.js';
import { sessionLink } from '../ui/links.js';
import { PageHeading } from '../ui/page-heading.js';
import { SessionName } from '../ui/session-name.js';
import { LIST_ENDINGS } from '../words/lists.js';
import type { Filter } from './filter-field.js';
import { FilterForm } from './filter-form.js';
import { useFilters } from './filters.js';
import { Results } from './results.js';

const FILTERS: readonly Filter[] = [
  { name: 'listEnd', label: 'Ending', choices: Object.keys(LIST_ENDINGS) },
  { name: 'sessionId', label: 'Session id' },
];

export function ListsPage(): ReactNode {
  return (
    <div className="page">
      <PageHeading
        title="Lists"
        summary="Every list that was shown in a chat, newest first, and how it ended."
      />
      <FilterForm filters={FILTERS} />
      <Results
        noun="list"
        filters={useFilters()}
        columns={['Options', 'Ending', 'Session', 'Shown']}
        fetchPage={(query, signal) => whichone().listsPage(query, { signal })}
        rowsOf={({ lists }) =>
          lists.map((list) => (
            <ListRow key={JSON.stringify([list.tenant, list.sessionId, list.revision])} {...list} />
          ))
        }
      />
    </div>
  );
}

function ListRow({ at, ending, turn, size, labels, ...session }: ListSummary): ReactNode {
  const { label, tone } = LIST_ENDINGS[ending];
  return (
    <tr>
      <th scope="row">
        <Link className="clamped" to={sessionLink(session, turn)} dir="auto">
          {labels.join(', ')}
          {size > labels.length && ` and ${size - labels.length} more`}
        </Link>
      </th>
      <td className="outcome">
        <Badge tone={tone}>{label}</Badge>
      </td>
      <td className="moment">
        <SessionName {...session} />
      </td>
      <td className="moment">{formatMoment(at)}</td>
    </tr>
  );
}
