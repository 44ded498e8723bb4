import type { Sessions } from '@whichone/engine';
import { messageOf } from './errors.js';
import { pause } from './pause.js';
import type { Answerer } from './queries/questions.js';

const SWEEP_MS = { least: 250, most: 60_000 };
const SWEEPS_A_PERIOD = 10;

export interface RetentionOptions {
  readonly insights: Answerer;
  readonly sessions: Pick<Sessions, 'expire'>;
  readonly retainMs: number;
  readonly onProblem: (problem: string) => void;
}

/**
 * Purges sessions that have been idle for `retainMs`, until `signal` aborts. The read models only nominate:
 * they may lag, so a session goes only if its stream is still at the revision that they know.
 */
export async function purgeIdleSessions(options: RetentionOptions, signal: AbortSignal): Promise<void> {
  const wait = Math.min(SWEEP_MS.most, Math.max(SWEEP_MS.least, options.retainMs / SWEEPS_A_PERIOD));
  while (!signal.aborted) {
    await sweep(options, signal).catch((error: unknown) => {
      if (!signal.aborted) options.onProblem(`idle sessions cannot be purged: ${messageOf(error)}`);
    });
    await pause(wait, signal);
  }
}

async function sweep({ insights, sessions, retainMs }: RetentionOptions, signal: AbortSignal): Promise<void> {
  const since = Date.now() - retainMs;
  const failures: unknown[] = [];
  let cursor: string | undefined;
  do {
    const idle = await insights.ask('idleSessions', 'every space', { since, cursor });
    await Promise.all(
      idle.sessions.map(({ key, revision }) =>
        // One session that cannot go must not keep those after it.
        sessions.expire(key, revision).catch((error: unknown) => (failures[0] = error)),
      ),
    );
    cursor = idle.nextCursor ?? undefined;
  } while (cursor && !signal.aborted);
  if (failures.length > 0) throw failures[0];
}
