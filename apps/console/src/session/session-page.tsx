import './session.css';

import { type ReactNode, useMemo } from 'react';
import { Link, useLocation } from 'react-router';
import { statusOf } from '../api/access.js';
import { useCurrentState } from '../api/session-queries.js';
import { useTenant } from '../api/use-tenant.js';
import { sessionIdIn, sessionsLink } from '../ui/links.js';
import { Empty, Loaded } from '../ui/states.js';
import { SessionView } from './session-view.js';

export function SessionPage(): ReactNode {
  const id = sessionIdIn(useLocation().pathname);
  const tenant = useTenant();
  const session = useMemo(() => ({ tenant, sessionId: id }), [tenant, id]);
  const state = useCurrentState(session);
  const status = statusOf(state.error);
  if (status === 404 || status === 410) {
    return (
      <Empty title={status === 410 ? `Session ${id} was erased` : `There is no session ${id}`}>
        <title>No such session · Whichone</title>
        <p>
          {status === 410 ? 'Nothing of it is kept.' : 'Check the id.'}{' '}
          <Link to={sessionsLink({})}>Find another session</Link>.
        </p>
      </Empty>
    );
  }
  return (
    <div className="page fills-window">
      <Loaded query={state} what="the session">
        {(head) => <SessionView key={id} session={session} head={head} />}
      </Loaded>
    </div>
  );
}
