import './dashboard.css';

import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { formatMoment } from '../ui/format.js';
import { pageLink } from '../ui/links.js';
import { PageHeading } from '../ui/page-heading.js';
import { Empty, Loaded } from '../ui/states.js';
import { Breakdown } from './breakdown.js';
import { ChoiceFields } from './choice-fields.js';
import { Comparison } from './comparison.js';
import { Counters } from './counters.js';
import { Headlines } from './headlines.js';
import { KINDS, LATENCIES, LIST_ENDS, SETS, SETTLED, TOKENS, VIAS } from './measures.js';
import { fetchReport, type Report } from './report.js';
import { RuleTable } from './rule-table.js';
import { UnresolvedMessages } from './unresolved-messages.js';
import { useChoices } from './use-choices.js';

/** The read models trail the log by less than this when all is well. */
const NOTABLE_LAG_MS = 5_000;
const REFRESH_MS = 15_000;

export function DashboardPage(): ReactNode {
  const [choices, choose] = useChoices();
  const query = useQuery({
    queryKey: ['analytics', choices],
    queryFn: ({ signal }) => fetchReport(choices, signal),
    placeholderData: keepPreviousData,
    refetchInterval: REFRESH_MS,
    refetchOnWindowFocus: true,
  });
  const totals = query.data?.totals;
  const summary =
    totals && totals.lagMs > NOTABLE_LAG_MS
      ? `Still catching up: these figures go as far as ${formatMoment(totals.asOf)}.`
      : 'Where grounding works, and where it fails. Every figure leads to the rows behind it.';

  return (
    <div className="page dashboard">
      <PageHeading title="Dashboard" summary={summary}>
        <ChoiceFields choices={choices} choose={choose} />
      </PageHeading>
      <Loaded query={query} what="the figures">
        {(report) =>
          report.totals.turns + report.totals.listsShown === 0 ? (
            <Empty title="Nothing happened in this period">
              <p>
                Choose a longer one, have a conversation in the <Link to={pageLink('/')}>playground</Link>, or
                run <code>whichone demo</code>.
              </p>
            </Empty>
          ) : (
            <div className="stack" aria-busy={query.isPlaceholderData}>
              <Headlines report={report} />
              {report.comparison && <Comparison {...report.comparison} scope={report.scope} />}
              <Counters report={report} />
              <Panels report={report} />
            </div>
          )
        }
      </Loaded>
    </div>
  );
}

function Panels({ report }: { readonly report: Report }): ReactNode {
  return (
    <div className="panels">
      <Breakdown title="What settled each turn" measures={SETTLED} report={report} />
      <Breakdown title="Outcomes" measures={KINDS} report={report} />
      <Breakdown title="How lists ended" measures={LIST_ENDS} report={report} />
      <Breakdown title="How options were picked" measures={VIAS} report={report} />
      <RuleTable report={report} />
      <UnresolvedMessages report={report} />
      <Breakdown title="Turns with each grounding set" measures={SETS} report={report} isSideBySide />
      {report.totals.model.timedCalls > 0 && (
        <>
          <Breakdown title="The model’s latency, in ms" measures={LATENCIES} report={report} isSideBySide />
          <Breakdown title="The model’s tokens" measures={TOKENS} report={report} />
        </>
      )}
    </div>
  );
}
