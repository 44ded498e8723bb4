import { BUILT_IN_SETTINGS, type Write } from '@whichone/conversation';
import { type EventStore, MemoryStore, SessionLog, Sessions, type SessionsOptions } from '@whichone/engine';

export const REPORTS = ['Quarterly Report', 'Travel Budget', 'Hiring Plan'];

/** No rule can resolve it, so with a list shown it goes to the model. */
export const DESCRIPTION = 'the one about recruiting';

export const optionsOf = (labels: string[]) => labels.map((label) => ({ id: label, label }));
export const say = (text: string): Write => ({ type: 'say', body: { text } });
export const show = (labels = REPORTS): Write => ({
  type: 'showOptions',
  body: { options: optionsOf(labels) },
});
export const typesOf = (events: readonly { type: string }[]) => events.map(({ type }) => type);

/** Gives each test an empty store, and starts any number of `Sessions` on it, as replicas or restarts would. */
export function useReplicas() {
  let started: Sessions[] = [];
  const world = {
    store: undefined as unknown as EventStore,
    replica(options: Partial<SessionsOptions> = {}) {
      started.push(new Sessions(new SessionLog(world.store), { settings: BUILT_IN_SETTINGS, ...options }));
      return started.at(-1)!;
    },
  };
  beforeEach(() => {
    world.store = new MemoryStore();
    started = [];
  });
  afterEach(async () => {
    await Promise.all(started.map((sessions) => sessions.close()));
    await world.store.close();
  });
  return world;
}
