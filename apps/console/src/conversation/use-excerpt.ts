import { keepPreviousData, skipToken, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { SessionState } from '@whichone/client';
import { useState } from 'react';
import { whichone } from '../api/access.js';
import { entriesOf, type Entry } from './entries.js';
import { EventWindow } from './event-window.js';

export interface Excerpt {
  readonly entries: readonly Entry[];
  readonly hasEarlier: boolean;
  readonly hasLater: boolean;
}

/** The part of a session around `turn`, or its tail. Key the component by `id`: the window is for one session. */
export function useExcerpt(
  id: string,
  head: SessionState | undefined,
  turn?: number,
): UseQueryResult<Excerpt> {
  const [events] = useState(() => new EventWindow(whichone().session(id)));
  return useQuery({
    queryKey: ['session', id, 'excerpt', head?.revision, turn],
    queryFn: head
      ? async ({ signal }) => {
          const slice = await events.show(head, turn, signal);
          return { entries: entriesOf(slice), hasEarlier: slice.hasEarlier, hasLater: slice.hasLater };
        }
      : skipToken,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
}
