import type { SessionState } from '@whichone/client';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { sessionClient, type SessionRef, turnsOf } from '../api/access.js';
import { isTurn } from '../conversation/entries.js';
import { useExcerpt } from '../conversation/use-excerpt.js';
import { Inspector } from '../inspector/inspector.js';
import { DownloadButton } from '../ui/download-button.js';
import { counted } from '../ui/format.js';
import { sessionsLink } from '../ui/links.js';
import { LocaleBadge } from '../ui/locale-badge.js';
import { PageHeading } from '../ui/page-heading.js';
import { Panes } from '../ui/panes.js';
import { Card } from '../ui/section.js';
import { Empty, Loaded } from '../ui/states.js';
import { TagList } from '../ui/tag-list.js';
import { verdictsStored } from '../verdict/use-verdict.js';
import { EraseButton } from './erase-button.js';
import { LiveToggle } from './live-toggle.js';
import { ReplayButton } from './replay-button.js';
import { SessionTranscript } from './session-transcript.js';
import { Timeline } from './timeline.js';
import { TurnVerdict } from './turn-verdict.js';
import { useStepping } from './use-stepping.js';

interface Props {
  readonly session: SessionRef;
  readonly head: SessionState;
}

/** With turns marked wrong, it fails until they do what was meant. With none, it holds the session as it went. */
async function testOf(session: SessionRef): Promise<string> {
  await verdictsStored();
  const { client, filters } = await turnsOf(session);
  const { turns } = await client.turnsPage({ ...filters, verdict: 'wrong', limit: 1 });
  return turns.length > 0 ? client.wrongTurnsAsScenarios(filters) : sessionClient(session).export('scenario');
}

export function SessionView({ session, head }: Props): ReactNode {
  const { userId, tags, locale } = head;
  const { pinned, goTo } = useStepping(head.turn);
  const [pane, setPane] = useState<'Transcript' | 'Why'>(pinned === undefined ? 'Transcript' : 'Why');
  const excerpt = useExcerpt(session, head, pinned);
  const turns = excerpt.data?.entries.filter(isTurn) ?? [];
  const entry = pinned === undefined ? turns.at(-1) : turns.find(({ turn }) => turn.number === pinned);
  const selected = pinned ?? entry?.turn.number ?? head.turn;

  function inspect(turn: number): void {
    goTo(turn);
    setPane('Why');
  }

  const summary = (
    <>
      <span>{counted(head.turn, 'turn')}</span>
      {userId !== null && (
        <Link className="one-line id" to={sessionsLink({ userId })} title="This user’s sessions" dir="auto">
          {userId}
        </Link>
      )}
      <LocaleBadge locale={locale} />
      <TagList tags={tags} />
    </>
  );
  const noTurn = !excerpt.isPlaceholderData && (
    <Empty title="No turn here">
      <p>{head.turn > 0 ? 'Pick one on the timeline.' : 'Follow live to see the first arrive.'}</p>
    </Empty>
  );
  return (
    <>
      <PageHeading title={session.sessionId} summary={summary}>
        <LiveToggle session={session} revision={head.revision} onFollow={() => goTo(undefined)} />
        <ReplayButton session={session} onGoTo={inspect} />
        <DownloadButton stem={session.sessionId} extension="yaml" fetchText={() => testOf(session)}>
          <span className="wide-label">Download as a test</span>
        </DownloadButton>
        <EraseButton session={session} />
      </PageHeading>
      {head.turn > 0 && <Timeline turns={turns} selected={selected} last={head.turn} onGoTo={goTo} />}
      <Loaded query={excerpt} what="the transcript">
        {(shown) => (
          <Panes
            className="session"
            current={pane}
            onSwitch={setPane}
            panes={{
              Transcript: (
                <SessionTranscript
                  {...shown}
                  selected={selected}
                  isAtEnd={pinned === undefined}
                  onGoTo={goTo}
                  onSelect={inspect}
                />
              ),
              Why: entry ? (
                <Inspector session={session} entry={entry}>
                  <TurnVerdict key={entry.id} session={session} entry={entry} entries={shown.entries} />
                </Inspector>
              ) : (
                <Card className="inspector" title="Turn">
                  {noTurn}
                </Card>
              ),
            }}
          />
        )}
      </Loaded>
    </>
  );
}
