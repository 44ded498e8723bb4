import { keyOfSession } from '@whichone/contract';
import { BUILT_IN_SETTINGS } from '@whichone/conversation';
import { openEventStore } from '@whichone/stores';
import { SessionLog, Sessions } from '@whichone/engine';
import type { Step } from './conversations.js';

const AT_ONCE = 50;

export interface Recording {
  readonly sessionIds: readonly string[];
  readonly steps: readonly Step[];
  /** The clock for the sessions from this index on. */
  readonly timeOf?: (index: number) => number;
}

/** Fills a data folder by playing sessions in process, which is quicker than over HTTP and can set the clock. */
export async function record(
  data: string,
  { sessionIds, steps, timeOf = Date.now }: Recording,
): Promise<void> {
  const store = await openEventStore({ data });
  let first = 0;
  const sessions = new Sessions(new SessionLog(store), {
    settings: BUILT_IN_SETTINGS,
    now: () => timeOf(first),
  });
  for (; first < sessionIds.length; first += AT_ONCE) {
    const keys = sessionIds
      .slice(first, first + AT_ONCE)
      .map((sessionId) => keyOfSession({ tenant: null, sessionId }));
    for (const step of steps) await Promise.all(keys.map((key) => sessions.write(key, step)));
  }
  await sessions.close();
  await store.close();
}

export const idsOf = (prefix: string, count: number): string[] =>
  Array.from({ length: count }, (_, index) => `${prefix}-${index}`);
