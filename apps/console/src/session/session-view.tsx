import type { SessionState } from '@whichone/client';
import type { ReactNode } from 'react';
import { whichone } from '../api/access.js';
import { isTurn } from '../conversation/entries.js';
import { useExcerpt } from '../conversation/use-excerpt.js';
import { Inspector } from '../inspector/inspector.js';
import { DownloadButton } from '../ui/download-button.js';
import { counted } from '../ui/format.js';
import { PageHeading } from '../ui/page-heading.js';
import { Card } from '../ui/section.js';
import { Empty, Loaded } from '../ui/states.js';
import { TagList } from '../ui/tag-list.js';
import { EraseButton } from './erase-button.js';
import { LiveToggle } from './live-toggle.js';
import { ReplayButton } from './replay-button.js';
import { SessionTranscript } from './session-transcript.js';
import { Timeline } from './timeline.js';
import { useStepping } from './use-stepping.js';
import { VerdictButtons } from './verdict-buttons.js';

export function SessionView({ head }: { readonly head: SessionState }): ReactNode {
  const { sessionId: id, userId, tags, policy } = head;
  const { pinned, goTo } = useStepping(head.turn);
  const excerpt = useExcerpt(id, head, pinned);
  const turns = excerpt.data?.entries.filter(isTurn) ?? [];
  const entry = pinned === undefined ? turns.at(-1) : turns.find(({ turn }) => turn.number === pinned);
  const selected = pinned ?? entry?.turn.number ?? head.turn;

  const summary = (
    <>
      <span>{counted(head.turn, 'turn')}</span>
      {userId !== null && <bdi>· {userId}</bdi>}
      <TagList tags={tags} />
    </>
  );
  return (
    <>
      <PageHeading title={id} summary={summary}>
        <LiveToggle head={head} onFollow={() => goTo(undefined)} />
        <ReplayButton sessionId={id} policy={policy} onGoTo={goTo} />
        <DownloadButton fileName={`${id}.yaml`} fetchText={() => whichone().session(id).export('scenario')}>
          Download as a test
        </DownloadButton>
        <EraseButton sessionId={id} />
      </PageHeading>
      {head.turn > 0 && <Timeline turns={turns} selected={selected} last={head.turn} onGoTo={goTo} />}
      <Loaded query={excerpt} what="the transcript">
        {(shown) => (
          <div className="session">
            <SessionTranscript {...shown} selected={selected} isAtEnd={pinned === undefined} onGoTo={goTo} />
            {entry ? (
              <Inspector sessionId={id} entry={entry}>
                {(before) => <VerdictButtons key={entry.id} sessionId={id} turn={selected} before={before} />}
              </Inspector>
            ) : (
              <Card className="inspector" title="Turn">
                {!excerpt.isPlaceholderData && (
                  <Empty title="No turn here">
                    <p>
                      {head.turn > 0 ? 'Pick one on the timeline.' : 'Follow live to see the first arrive.'}
                    </p>
                  </Empty>
                )}
              </Card>
            )}
          </div>
        )}
      </Loaded>
    </>
  );
}
