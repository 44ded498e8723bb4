import type { TurnSummary } from '@whichone/client';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { whichone } from '../api/access.js';
import { Badge } from '../ui/badge.js';
import { DownloadButton } from '../ui/download-button.js';
import { formatMoment } from '../ui/format.js';
import { sessionLink } from '../ui/links.js';
import { OutcomeBadge } from '../ui/outcome-badge.js';
import { PageHeading } from '../ui/page-heading.js';
import { KIND_TONES } from '../words/outcomes.js';
import { explainRule, KNOWN_RULES } from '../words/rules.js';
import type { Filter } from './filter-field.js';
import { FilterForm } from './filter-form.js';
import { useFilters } from './filters.js';
import { Results } from './results.js';

/** Without it, Excel reads a CSV file in the system's legacy encoding. */
const BOM = '\ufeff';

const FILTERS: readonly Filter[] = [
  { name: 'text', label: 'Text', placeholder: 'words of the message' },
  { name: 'kind', label: 'Outcome', choices: Object.keys(KIND_TONES) },
  { name: 'rule', label: 'Rule', suggestions: KNOWN_RULES },
  { name: 'verdict', label: 'Marked', choices: ['right', 'wrong'] },
  { name: 'sessionId', label: 'Session id' },
];

export function TurnsPage(): ReactNode {
  const filters = useFilters();
  return (
    <div className="page">
      <PageHeading title="Turns" summary="Every message and click, newest first.">
        <DownloadButton
          fileName="turns.csv"
          fetchText={async () => BOM + (await whichone().turnsCsv(filters))}
        >
          Download as CSV
        </DownloadButton>
      </PageHeading>
      <FilterForm filters={FILTERS} />
      <Results
        noun="turn"
        filters={filters}
        columns={['Message', 'Outcome', 'Rule', 'Session', 'Time']}
        fetchPage={(query, signal) => whichone().turnsPage(query, { signal })}
        rowsOf={({ turns }) =>
          turns.map((turn) => <TurnRow key={`${turn.sessionId} ${turn.revision}`} {...turn} />)
        }
      />
    </div>
  );
}

function TurnRow({
  sessionId,
  turn,
  at,
  text,
  kind,
  option,
  rule,
  corrected,
  verdict,
}: TurnSummary): ReactNode {
  return (
    <tr>
      <th scope="row">
        <Link className="clamped" to={sessionLink(sessionId, turn)} dir="auto">
          {text ?? <em>A click</em>}
        </Link>
      </th>
      <td className="outcome">
        <span className="row tight">
          <OutcomeBadge kind={kind} />
          {option && <bdi className="clamped">{option.label}</bdi>}
          {corrected && <Badge tone="amber">corrected</Badge>}
          {verdict && <Badge tone={verdict === 'right' ? 'green' : 'red'}>marked {verdict}</Badge>}
        </span>
      </td>
      <td>{rule && <code title={explainRule(rule)}>{rule}</code>}</td>
      <td className="moment">
        {sessionId} · turn {turn}
      </td>
      <td className="moment">{formatMoment(at)}</td>
    </tr>
  );
}
