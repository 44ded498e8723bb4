import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { SessionState } from '@whichone/client';
import { whichone } from './access.js';
import { queryClient } from './query-client.js';

/** The state now. Everything else about a session is read up to its revision. */
export function useCurrentState(id: string, enabled = true): UseQueryResult<SessionState> {
  return useQuery({
    queryKey: ['session', id, 'now'],
    queryFn: ({ signal }) => whichone().session(id).state({ signal }),
    enabled,
  });
}

export function refreshSession(id: string): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: ['session', id, 'now'] });
}

export interface StatesAround {
  /** `null` when the turn began the session. */
  readonly before: SessionState | null;
  readonly after: SessionState;
}

export function useStatesAround(
  id: string,
  before: number | null,
  after: number,
): UseQueryResult<StatesAround> {
  return useQuery({
    queryKey: ['session', id, 'around', before, after],
    queryFn: async ({ signal }) => {
      const at = (revision: number): Promise<SessionState> =>
        whichone().session(id).state({ at: revision, signal });
      const states = await Promise.all([before === null ? null : at(before), at(after)]);
      return { before: states[0], after: states[1] };
    },
    staleTime: Infinity,
    placeholderData: keepPreviousData,
  });
}
