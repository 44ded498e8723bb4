import type { ReplayDifference, ReplayReport } from '@whichone/contract';
import { WORDING } from './difference.js';
import { Replay } from './replay.js';
import type { ReplayOptions } from './replay-session.js';
import type { StoredSession } from './stored-session.js';

/** The replay of one session, whole. */
export async function reportOn(session: StoredSession, options: ReplayOptions): Promise<ReplayReport> {
  const replay = new Replay(options);
  const differences: ReplayDifference[] = [];
  const wordingChanges: ReplayDifference[] = [];
  for await (const difference of replay.differencesIn(session))
    (difference.change === WORDING ? wordingChanges : differences).push(difference);
  return { ...replay.totals, differences, wordingChanges };
}
