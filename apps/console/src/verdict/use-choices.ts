import { useQuery } from '@tanstack/react-query';
import { sessionClient, type SessionRef } from '../api/access.js';
import { keyOf, useStatesAround } from '../api/session-queries.js';
import type { Entry } from '../conversation/entries.js';
import { type ChoiceGroup, choicesIn } from './choices.js';

/** None until this turn's own states have loaded: those of the turn before would offer the wrong options. */
export function useChoices(session: SessionRef, entry: Entry, entries: readonly Entry[]): ChoiceGroup[] {
  const states = useStatesAround(session, entry);
  const { data: catalog = [] } = useQuery({
    queryKey: keyOf(session, 'catalog', entry.after),
    queryFn: async ({ signal }) =>
      (await sessionClient(session).catalog({ at: entry.after, signal })).catalog,
    staleTime: Infinity,
  });
  if (!states.data || states.isPlaceholderData) return [];
  return choicesIn({ ...states.data, catalog, earlier: entries.filter(({ after }) => after < entry.after) });
}
