import { useMutation, type UseQueryResult } from '@tanstack/react-query';
import type { SessionState } from '@whichone/client';
import { useRef, useState } from 'react';
import { refreshSession, useCurrentState } from '../api/session-queries.js';
import { DemoHost } from './demo-host.js';

/** Holds the session's id once it has started, so that the conversation survives a reload. */
const STORED_SESSION = 'whichone.playground';

export type Act = (action: (host: DemoHost) => Promise<void>) => void;

export interface Playground {
  readonly sessionId: string;
  /** Has no data until the first action: a mere visit leaves no session behind. */
  readonly state: UseQueryResult<SessionState>;
  /** Actions run one at a time, in order. */
  readonly act: Act;
  readonly error: Error | null;
}

function newSessionId(): string {
  const [random = 0] = crypto.getRandomValues(new Uint32Array(1));
  return `playground-${random.toString(36)}`;
}

export function forgetPlayground(): void {
  sessionStorage.removeItem(STORED_SESSION);
}

export function usePlayground(): Playground {
  const [stored] = useState(sessionStorage.getItem(STORED_SESSION));
  const [host] = useState(() => new DemoHost(stored ?? newSessionId()));
  const [hasStarted, setStarted] = useState(stored !== null);
  const isConfigured = useRef(hasStarted);
  const { sessionId } = host;

  const { mutate, error } = useMutation({
    scope: { id: sessionId },
    async mutationFn(action: Parameters<Act>[0]) {
      if (!isConfigured.current) await host.start();
      isConfigured.current = true;
      sessionStorage.setItem(STORED_SESSION, sessionId);
      await action(host);
    },
    onSettled() {
      setStarted(isConfigured.current);
      return refreshSession(sessionId);
    },
  });

  return { sessionId, state: useCurrentState(sessionId, hasStarted), act: mutate, error };
}
