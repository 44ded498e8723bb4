import type { SessionState } from '@whichone/client';
import { sessionClient, type SessionRef } from '../api/access.js';
import { entriesOf, type Entry } from './entries.js';
import { EventWindow } from './event-window.js';

export interface Excerpt {
  readonly entries: readonly Entry[];
  readonly hasEarlier: boolean;
  readonly hasLater: boolean;
}

type ReadExcerpt = (head: SessionState, turn: number | undefined, signal?: AbortSignal) => Promise<Excerpt>;

/** Reads the part of a session around `turn`, or its tail, and fetches only what the last part lacked. */
export function excerptsOf(session: SessionRef): ReadExcerpt {
  const window = new EventWindow({ events: (options) => sessionClient(session).events(options) });
  return async (head, turn, signal) => {
    const slice = await window.show(head, turn, signal);
    return { entries: entriesOf(slice), hasEarlier: slice.hasEarlier, hasLater: slice.hasLater };
  };
}
