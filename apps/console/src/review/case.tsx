import { useQuery } from '@tanstack/react-query';
import type { TurnToReview } from '@whichone/client';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { sessionClient } from '../api/access.js';
import { keyOf } from '../api/session-queries.js';
import { isTurn } from '../conversation/entries.js';
import { excerptsOf } from '../conversation/excerpt.js';
import { Transcript } from '../conversation/transcript.js';
import { formatShare } from '../ui/format.js';
import { sessionLink } from '../ui/links.js';
import { Card } from '../ui/section.js';
import { Loaded } from '../ui/states.js';
import { Judgement } from './judgement.js';
import { describeSuspicion } from './suspicions.js';

interface Props {
  readonly row: TurnToReview;
  readonly onNext: (() => void) | undefined;
}

/** One turn of the queue, in the conversation around it. */
export function Case({ row, onNext }: Props): ReactNode {
  const query = useQuery({
    queryKey: keyOf(row, 'case', row.turn),
    async queryFn({ signal }) {
      const head = await sessionClient(row).state({ signal });
      const { entries } = await excerptsOf(row)(head, row.turn, signal);
      return { entries, entry: entries.filter(isTurn).find(({ turn }) => turn.number === row.turn) };
    },
  });
  const why = describeSuspicion(row.suspicion).meaning;

  return (
    <Loaded query={query} what="the turn">
      {({ entries, entry }) => (
        <div className="case">
          <Card
            className="chat"
            title="Conversation"
            aside={<Link to={sessionLink(row, row.turn)}>Open the session</Link>}
          >
            <Transcript entries={entries} selected={row.turn} isAtEnd={false} />
          </Card>
          <Card
            className="inspector"
            title={`Turn ${row.turn}`}
            hint={`${why} Such turns are put at ${formatShare(row.likelihood, 0)} wrong: a first guess, which verdicts correct.`}
          >
            {entry && <Judgement session={row} entry={entry} entries={entries} onNext={onNext} />}
          </Card>
        </div>
      )}
    </Loaded>
  );
}
