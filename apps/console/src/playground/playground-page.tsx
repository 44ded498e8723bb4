import './playground.css';

import { RotateCcw } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Link } from 'react-router';
import { statusOf } from '../api/access.js';
import { isTurn } from '../conversation/entries.js';
import { useExcerpt } from '../conversation/use-excerpt.js';
import { Inspector } from '../inspector/inspector.js';
import { Failure } from '../ui/failure.js';
import { sessionLink } from '../ui/links.js';
import { PageHeading } from '../ui/page-heading.js';
import { Chat } from './chat.js';
import { Introduction } from './introduction.js';
import { PolicyCard } from './policy-card.js';
import { type Act, forgetPlayground, usePlayground } from './use-playground.js';
import { Workspace } from './workspace.js';

export function PlaygroundPage(): ReactNode {
  const [round, setRound] = useState(0);

  function startAfresh(): void {
    forgetPlayground();
    setRound(round + 1);
  }

  return <Playground key={round} onStartAfresh={startAfresh} />;
}

function Playground({ onStartAfresh }: { readonly onStartAfresh: () => void }): ReactNode {
  const { sessionId, state, act: perform, error } = usePlayground();
  const excerpt = useExcerpt(sessionId, state.data);
  const [pinned, setPinned] = useState<number>();
  const entries = excerpt.data?.entries ?? [];
  const turns = entries.filter(isTurn);
  const entry = turns.find(({ turn }) => turn.number === pinned) ?? turns.at(-1);
  const isLatest = entry === turns.at(-1);
  const isGone = [404, 410].includes(statusOf(state.error) ?? 0);

  // The session was erased, or belonged to a `whichone demo` that has since ended.
  useEffect(() => {
    if (isGone) onStartAfresh();
  }, [isGone, onStartAfresh]);

  const act: Act = (action) => {
    setPinned(undefined);
    perform(action);
  };

  return (
    <div className="page fills-window">
      <PageHeading
        title="Playground"
        summary="Talk to a demo workspace, and see why each message means what it does."
      >
        {state.data && (
          <Link className="button" to={sessionLink(sessionId)}>
            Open as a session
          </Link>
        )}
        <button onClick={onStartAfresh}>
          <RotateCcw /> New session
        </button>
      </PageHeading>
      <Failure error={error ?? state.error ?? excerpt.error} />
      <div className="playground">
        <Chat
          entries={entries}
          state={state.data}
          selected={entry?.turn.number}
          isAtEnd={pinned === undefined}
          onSelect={setPinned}
          act={act}
        />
        {entry ? (
          <Inspector sessionId={sessionId} entry={entry} stateNow={isLatest ? state.data : undefined} />
        ) : (
          <Introduction />
        )}
        <div className="playground-side stack">
          <Workspace state={state.data} act={act} />
          <PolicyCard policy={state.data?.policy} act={act} />
        </div>
      </div>
    </div>
  );
}
