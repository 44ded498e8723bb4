import './playground.css';

import { useQuery } from '@tanstack/react-query';
import { ExternalLink, RotateCcw } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Link } from 'react-router';
import { statusOf } from '../api/access.js';
import { useStore } from '../api/store.js';
import { useTenant } from '../api/use-tenant.js';
import { isTurn } from '../conversation/entries.js';
import { Inspector } from '../inspector/inspector.js';
import { ignoreSecondClick } from '../ui/double-click.js';
import { Failure } from '../ui/failure.js';
import { sessionLink } from '../ui/links.js';
import { PageHeading } from '../ui/page-heading.js';
import { Panes } from '../ui/panes.js';
import { Chat } from './chat.js';
import { forgetSession, outbox, resumeIn, session, startAfresh, viewOf } from './conversation.js';
import type { Act } from './errands.js';
import { Introduction } from './introduction.js';
import { PolicyCard } from './policy-card.js';
import { Workspace } from './workspace.js';

const NO_SESSION = { tenant: null, sessionId: '' };

export function PlaygroundPage(): ReactNode {
  const tenant = useTenant();
  const current = useStore(session);
  const failure = useStore(outbox.failure);
  const view = useQuery({ ...viewOf(current ?? NO_SESSION), enabled: current !== null });
  const [pinned, setPinned] = useState<number>();
  const [pane, setPane] = useState<'Chat' | 'Why' | 'Setup'>('Chat');

  const state = view.data?.state;
  const turns = view.data?.entries.filter(isTurn) ?? [];
  const entry = turns.find(({ turn }) => turn.number === pinned) ?? turns.at(-1);
  const isGone = [404, 410].includes(statusOf(view.error) ?? 0);

  // The session was erased, or belonged to a `whichone demo` that has since ended.
  useEffect(() => {
    if (isGone) forgetSession();
  }, [isGone]);
  useEffect(() => resumeIn(tenant), [tenant]);

  const act: Act = (intent) => {
    setPinned(undefined);
    if ('text' in intent) setPane('Chat');
    outbox.add(intent);
  };

  function inspect(turn: number): void {
    setPinned(turn);
    setPane('Why');
  }

  const summary = (
    <span className="wide-only">Talk to a demo workspace, and see why each message means what it does.</span>
  );
  return (
    <div
      className="page playground-page"
      onMouseDownCapture={ignoreSecondClick}
      onClickCapture={ignoreSecondClick}
    >
      <PageHeading title="Playground" summary={summary}>
        {current && (
          <Link className="button" to={sessionLink(current)}>
            <ExternalLink /> <span className="wide-label">Open as a session</span>
          </Link>
        )}
        <button onClick={startAfresh}>
          <RotateCcw /> <span className="wide-label">New session</span>
        </button>
      </PageHeading>
      {!failure && !isGone && <Failure error={view.error} onRetry={() => void view.refetch()} />}
      <Panes
        className="playground"
        // A failure is shown in the chat, whatever it was that failed.
        current={failure ? 'Chat' : pane}
        onSwitch={setPane}
        panes={{
          Chat: (
            <Chat
              view={view.data}
              selected={entry?.turn.number}
              isAtEnd={pinned === undefined}
              onSelect={inspect}
              act={act}
            />
          ),
          Why:
            current && entry ? (
              <Inspector
                session={current}
                entry={entry}
                stateNow={entry === turns.at(-1) ? state : undefined}
              />
            ) : (
              <Introduction />
            ),
          Setup: (
            <>
              <Workspace state={state} act={act} />
              <PolicyCard policy={state?.policy} act={act} />
            </>
          ),
        }}
      />
    </div>
  );
}
