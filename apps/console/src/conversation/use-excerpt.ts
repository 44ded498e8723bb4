import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { SessionState } from '@whichone/client';
import { useState } from 'react';
import type { SessionRef } from '../api/access.js';
import { keyOf } from '../api/session-queries.js';
import { type Excerpt, excerptsOf } from './excerpt.js';

/** The part of a session around `turn`, or its tail. Key the component by the session's id. */
export function useExcerpt(
  session: SessionRef,
  head: SessionState,
  turn: number | undefined,
): UseQueryResult<Excerpt> {
  const [read] = useState(() => excerptsOf(session));
  return useQuery({
    queryKey: keyOf(session, 'excerpt', head.revision, turn),
    queryFn: ({ signal }) => read(head, turn, signal),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
}
