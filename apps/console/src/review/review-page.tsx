import './review.css';

import type { ReactNode } from 'react';
import { NavLink, Outlet, useMatch } from 'react-router';
import { whichone } from '../api/access.js';
import { useInUse } from '../api/use-in-use.js';
import { useFilters } from '../search/filters.js';
import { DownloadButton } from '../ui/download-button.js';
import { NothingToDownload } from '../ui/failure.js';
import { pageLink } from '../ui/links.js';
import { Menu } from '../ui/menu.js';
import { PageHeading } from '../ui/page-heading.js';
import { useParameters } from '../ui/use-parameters.js';
import { verdictsStored } from '../verdict/use-verdict.js';
import { describeSuspicion, SUSPICIONS } from './suspicions.js';

const VIEWS = { '/review': 'Queue', '/review/precision': 'Precision', '/review/words': 'Unknown words' };

export function ReviewPage(): ReactNode {
  const [{ locale = '' }, change] = useParameters();
  const { suspicion = '', ...scope } = useFilters();
  const { locales } = useInUse();
  const isQueue = useMatch('/review') !== null;

  async function wrongTurns(): Promise<string> {
    await verdictsStored();
    if ((await whichone().turnsPage({ ...scope, verdict: 'wrong', limit: 1 })).turns.length === 0)
      throw new NothingToDownload('No turn is marked wrong yet');
    return whichone().wrongTurnsAsScenarios(scope);
  }

  const summary = (
    <span className="wide-only">Wrong picks do not announce themselves. These are the likeliest.</span>
  );
  return (
    <div className={isQueue ? 'page review-page fills-window' : 'page review-page'}>
      <PageHeading title="Review" summary={summary}>
        <DownloadButton stem="marked-wrong" extension="yaml" fetchText={wrongTurns}>
          Wrong turns as tests
        </DownloadButton>
      </PageHeading>
      <div className="row apart review-bar">
        <nav className="tabs segmented" aria-label="Views">
          {Object.entries(VIEWS).map(([path, name]) => (
            <NavLink key={path} className="button" to={pageLink(path, scope)} end>
              {name}
            </NavLink>
          ))}
        </nav>
        <div className="row">
          {isQueue && (
            <Menu
              label="Reason"
              none="Any"
              value={String(suspicion)}
              values={Object.keys(SUSPICIONS)}
              describe={(name) => describeSuspicion(name).label}
              onChange={(suspicion) => change({ suspicion })}
            />
          )}
          <Menu
            label="Locale"
            none="All"
            value={locale}
            values={locales}
            onChange={(locale) => change({ locale })}
          />
        </div>
      </div>
      <Outlet />
    </div>
  );
}
