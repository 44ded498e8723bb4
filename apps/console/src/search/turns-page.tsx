import type { TurnSummary } from '@whichone/client';
import { type ReactNode, useRef } from 'react';
import { Link } from 'react-router';
import { whichone } from '../api/access.js';
import { Badge } from '../ui/badge.js';
import { DownloadButton } from '../ui/download-button.js';
import { formatMoment, formatMs } from '../ui/format.js';
import { sessionLink } from '../ui/links.js';
import { OutcomeBadge } from '../ui/outcome-badge.js';
import { PageHeading } from '../ui/page-heading.js';
import { SessionName } from '../ui/session-name.js';
import { VerdictBadge } from '../verdict/verdict-badge.js';
import { KIND_TONES } from '../words/outcomes.js';
import type { Filter } from './filter-field.js';
import { FilterForm, type Submittable } from './filter-form.js';
import { useFilters } from './filters.js';
import { Results } from './results.js';

/** Without it, Excel reads a CSV file in the system's legacy encoding. */
const BOM = '\ufeff';

const FILTERS: readonly Filter[] = [
  { name: 'text', label: 'Text', placeholder: 'words of the message' },
  { name: 'kind', label: 'Outcome', choices: Object.keys(KIND_TONES) },
  { name: 'rule', label: 'Rule', placeholder: 'select.label' },
  { name: 'verdict', label: 'Marked', choices: ['right', 'wrong'] },
  { name: 'sessionId', label: 'Session id' },
];

export function TurnsPage(): ReactNode {
  const filters = useFilters();
  const showsModel = 'minModelMs' in filters;
  const form = useRef<Submittable>(null);
  return (
    <div className="page">
      <PageHeading title="Turns" summary="Every message and click, newest first.">
        <DownloadButton
          stem="turns"
          extension="csv"
          fetchText={async () => BOM + (await whichone().turnsCsv(form.current?.submit() ?? filters))}
        >
          Download as CSV
        </DownloadButton>
      </PageHeading>
      <FilterForm filters={FILTERS} ref={form} />
      <Results
        noun="turn"
        filters={filters}
        columns={[
          'Message',
          'Outcome',
          'Rule',
          ...(showsModel ? ['Model'] : []),
          'Locale',
          'Session',
          'Turn',
          'Time',
        ]}
        fetchPage={(query, signal) => whichone().turnsPage(query, { signal })}
        rowsOf={({ turns }) =>
          turns.map((turn) => (
            <TurnRow
              key={JSON.stringify([turn.tenant, turn.sessionId, turn.turn])}
              row={turn}
              showsModel={showsModel}
            />
          ))
        }
      />
    </div>
  );
}

function TurnRow({
  row,
  showsModel,
}: {
  readonly row: TurnSummary;
  readonly showsModel: boolean;
}): ReactNode {
  const { turn, at, text, kind, option, options, rule, locale, corrected, verdict } = row;
  return (
    <tr>
      <th scope="row">
        <Link className="clamped" to={sessionLink(row, turn)} dir="auto">
          {text ?? <em>A click</em>}
        </Link>
      </th>
      <td className="outcome">
        <span className="row tight">
          <OutcomeBadge kind={kind} />
          <bdi className="clamped">{option?.label ?? options.map(({ label }) => label).join(', ')}</bdi>
          {corrected && <Badge tone="amber">corrected</Badge>}
          <VerdictBadge verdict={verdict} />
        </span>
      </td>
      <td>{rule && <code>{rule}</code>}</td>
      {showsModel && (
        <td className="moment">
          {formatMs(row.modelMs ?? 0)} · {row.inputTokens ?? 0} in, {row.outputTokens ?? 0} out
        </td>
      )}
      <td>{locale}</td>
      <td className="moment">
        <SessionName {...row} />
      </td>
      <td>{turn}</td>
      <td className="moment">{formatMoment(at)}</td>
    </tr>
  );
}
