import './inspector.css';

import type { SessionState } from '@whichone/client';
import type { ReactNode } from 'react';
import type { SessionRef } from '../api/access.js';
import { useStatesAround } from '../api/session-queries.js';
import type { TurnEntry } from '../conversation/entries.js';
import { formatMoment } from '../ui/format.js';
import { Card } from '../ui/section.js';
import { Loaded } from '../ui/states.js';
import { CompetingLists } from './competing-lists.js';
import { Decision } from './decision.js';
import { EventList } from './event-list.js';
import { GroundingSets } from './grounding-sets.js';
import { ModelCall } from './model-call.js';
import { StateChanges } from './state-changes.js';
import { StateView } from './state-view.js';

interface Props {
  readonly session: SessionRef;
  readonly entry: TurnEntry;
  /** Shown in place of the state after the turn. */
  readonly stateNow?: SessionState;
  /** Goes under the decision. */
  readonly children?: ReactNode;
}

/** Why one message meant what it did. */
export function Inspector({ session, entry, stateNow, children }: Props): ReactNode {
  const { turn, events, at } = entry;
  const states = useStatesAround(session, entry);
  const time = <time className="muted small">{formatMoment(at)}</time>;
  return (
    <Card className="inspector" title={`Turn ${turn.number}`} aside={time}>
      <Decision turn={turn} />
      {children}
      <div className="parts" aria-busy={states.isPlaceholderData}>
        <Loaded query={states} what="the state">
          {({ before, after }) => (
            <>
              <ModelCall events={events} states={before ? [before, after] : [after]} />
              <StateChanges before={before} after={after} />
              <CompetingLists decision={turn.decision} widgets={after.openWidgets} />
              <GroundingSets events={events} />

              <StateView
                title={stateNow ? 'State now' : 'State after this turn'}
                state={stateNow ?? after}
                outcome={turn.decision?.outcome}
              />
            </>
          )}
        </Loaded>
        <EventList events={events} />
      </div>
    </Card>
  );
}
