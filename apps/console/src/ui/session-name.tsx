import type { ReactNode } from 'react';
import type { SessionRef } from '../api/access.js';
import { useTenant } from '../api/use-tenant.js';

/** A session's id on one line, after its tenant where rows of several may meet. */
export function SessionName({ tenant, sessionId }: SessionRef): ReactNode {
  const isMixed = useTenant() === null;
  return (
    <bdi className="one-line id" title={sessionId}>
      {isMixed && tenant !== null && <span className="muted">{tenant} / </span>}
      {sessionId}
    </bdi>
  );
}
