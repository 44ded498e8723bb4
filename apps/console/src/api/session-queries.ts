import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { SessionState } from '@whichone/client';
import { sessionClient, type SessionRef } from './access.js';
import { queryClient } from './query-client.js';

export function keyOf({ tenant, sessionId }: SessionRef, ...rest: readonly unknown[]): unknown[] {
  return ['session', tenant, sessionId, ...rest];
}

/** The state now. Everything else about a session is read up to its revision. */
export function useCurrentState(session: SessionRef): UseQueryResult<SessionState> {
  return useQuery({
    queryKey: keyOf(session, 'now'),
    queryFn: ({ signal }) => sessionClient(session).state({ signal }),
  });
}

export function refreshSession(session: SessionRef): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: keyOf(session, 'now') });
}

export interface StatesAround {
  /** `null` when the turn began the session. */
  readonly before: SessionState | null;
  readonly after: SessionState;
}

export function useStatesAround(
  session: SessionRef,
  { before, after }: { readonly before: number | null; readonly after: number },
): UseQueryResult<StatesAround> {
  return useQuery({
    queryKey: keyOf(session, 'around', before, after),
    queryFn: async ({ signal }) => {
      const at = (revision: number): Promise<SessionState> =>
        sessionClient(session).state({ at: revision, signal });
      const states = await Promise.all([before === null ? null : at(before), at(after)]);
      return { before: states[0], after: states[1] };
    },
    staleTime: Infinity,
    placeholderData: keepPreviousData,
  });
}
