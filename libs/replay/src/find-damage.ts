import { EVENT_DATA, EVENT_TYPES, type SessionKey } from '@whichone/contract';
import { findEvent, fold, initialState, type State } from '@whichone/conversation';
import {
  DamagedSession,
  damageOf,
  firstRevisionOf,
  isPurge,
  LostDefaults,
  type RecordedAppend,
  type SessionDamage,
  type SessionLog,
} from '@whichone/engine';

/** Reads a session from end to end, and gives the first thing that is wrong with it. */
export async function findDamage(log: SessionLog, key: SessionKey): Promise<SessionDamage | undefined> {
  // Read first: beside a running server, a snapshot that is read later can be ahead with nothing wrong.
  const snapshot = await log.loadSnapshot(key);
  let state = initialState;
  try {
    for await (const append of log.history(key)) {
      state = stateAfter(state, append);
      const started = findEvent(append.events, 'SessionStarted');
      if (started) await log.defaults(started.defaultsHash);
    }
  } catch (error) {
    if (error instanceof DamagedSession) return error.damage;
    if (error instanceof LostDefaults) return damageOf(key, state.revision, error.message);
    throw error;
  }
  if (!snapshot || snapshot.revision <= state.revision) return undefined;
  return damageOf(
    key,
    state.revision + 1,
    `its events are missing through revision ${snapshot.revision}, which its snapshot holds`,
  );
}

function stateAfter(state: State, append: RecordedAppend): State {
  const { key, events, envelope } = append;
  const first = firstRevisionOf(append);
  const damaged = (revision: number, cause: string): Error =>
    new DamagedSession(damageOf(key, revision, cause));

  if (first <= state.revision) throw damaged(first, 'two commits hold this revision');
  for (const { type, data, revision } of events) {
    if (!EVENT_TYPES.includes(type)) throw damaged(revision, 'its event is of an unknown type');
    if (!EVENT_DATA[type].safeParse(data).success)
      throw damaged(revision, `its ${type} has data of the wrong shape`);
  }
  try {
    return fold(isPurge(append) ? { ...initialState, revision: first - 1 } : state, events, envelope.at);
  } catch {
    throw damaged(first, 'its events make no sense');
  }
}

/**
 * What to throw when work on a session has failed. Well-formed JSON with the wrong content can trip up any code
 * that trusts it, and then it is the damage that is worth reporting.
 */
export async function damageBehind(error: unknown, log: SessionLog, key: SessionKey): Promise<unknown> {
  const isUnexplained =
    error instanceof LostDefaults || ['Error', 'TypeError', 'RangeError'].includes((error as Error).name);
  const damage = isUnexplained && (await findDamage(log, key));
  return damage ? new DamagedSession(damage, { cause: error }) : error;
}
