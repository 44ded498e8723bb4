import { BUILT_IN_SETTINGS, findEvent, fold, initialState, viewOf } from '@whichone/conversation';
import fc from 'fast-check';
import { conversations, play, type Played, RETURN_CUES } from '../../../test/support/conversations.js';
import { useReplicas } from '../../../test/support/replica.js';
import { SessionLog } from './log/session-log.js';
import { Sessions } from './sessions.js';

const world = useReplicas();
const RUNS = { seed: Number(process.env.SEED ?? 20260128), numRuns: Number(process.env.RUNS ?? 50) };

afterEach(() => jest.restoreAllMocks());

async function restarted<T>(use: (sessions: Sessions) => Promise<T>): Promise<T> {
  const sessions = new Sessions(new SessionLog(world.store), { settings: BUILT_IN_SETTINGS });
  return use(sessions).finally(() => sessions.close());
}

/** Each outcome, with the message and the state that it was decided on. */
async function completedTurns(id: string) {
  const found = [];
  let state = initialState;
  let text: string | undefined;
  for await (const { events, envelope } of new SessionLog(world.store).history(id)) {
    if (findEvent(events, 'OptionClicked')) text = undefined;
    text = findEvent(events, 'UtteranceReceived')?.text ?? text;
    const outcome = findEvent(events, 'TurnCompleted')?.outcome;
    const afterScreen = fold(
      state,
      events.filter(({ type }) => type === 'ScreenChanged'),
      envelope.at,
    );
    if (outcome) found.push({ outcome, text, before: afterScreen });
    state = fold(state, events, envelope.at);
  }
  return found;
}

/** It gives how many cases it met, so that a property cannot hold for want of any. */
type Property = (id: string, live: Sessions, played: Played[]) => Promise<number>;

const PROPERTIES: Record<string, Property> = {
  'the folded state equals the live state, with and without snapshots': async (id, live) => {
    const log = new SessionLog(world.store);
    let state = initialState;
    let at = '';
    for await (const { events, envelope } of log.history(id)) state = fold(state, events, (at = envelope.at));
    const folded = { sessionId: id, ...viewOf(state, await log.defaults(state.defaultsHash!), at) };

    expect(await live.state(id, state.revision)).toEqual(folded);
    expect(await restarted((sessions) => sessions.state(id, state.revision))).toEqual(folded);
    const noSnapshot = jest.spyOn(world.store, 'loadSnapshot').mockResolvedValue(undefined);
    expect(await restarted((sessions) => sessions.state(id, state.revision))).toEqual(folded);
    noSnapshot.mockRestore();
    return (await log.loadSnapshot(id)) ? 1 : 0;
  },

  'revisions have no gaps, and every event was in exactly one answer': async (id, live, played) => {
    const events = await live.events(id, -1, Infinity);
    const answered = played.flatMap(({ turn }) => turn.events).sort((a, b) => a.revision - b.revision);

    expect(events.map(({ revision }) => revision)).toEqual(events.map((_, index) => index));
    expect(answered).toEqual(events);
    return played.filter(({ turn }) => turn.outcome.kind === 'superseded').length;
  },

  'a retry after a restart gets the first answer, to the byte': (id, _, played) =>
    restarted(async (sessions) => {
      const keyed = played.filter(({ idempotencyKey }) => idempotencyKey);
      for (const { write, idempotencyKey, turn } of keyed) {
        expect(JSON.stringify(await sessions.write(id, write, { idempotencyKey }))).toBe(
          JSON.stringify(turn),
        );
      }
      return keyed.length;
    }),

  'a selected option always belongs to a held list': async (id) => {
    let cases = 0;
    for (const { outcome, before } of await completedTurns(id)) {
      if (outcome.kind !== 'select') continue;
      const lists = [before.list, ...before.widgets.map(({ id: listId, options }) => ({ listId, options }))];
      expect(lists.find((list) => list?.listId === outcome.listId)?.options).toContainEqual(outcome.option);
      cases++;
    }
    return cases;
  },

  'a closed list is never selected from by text without a return cue': async (id) => {
    let cases = 0;
    for (const { outcome, text, before } of await completedTurns(id)) {
      if (before.list?.phase.name !== 'closed' || text === undefined || RETURN_CUES.includes(text)) continue;
      expect(outcome).not.toMatchObject({ kind: 'select', listId: before.list.listId });
      cases++;
    }
    return cases;
  },
};

// Playing a conversation costs more than checking it, so each is played once for all the properties.
it('any conversation has every property', async () => {
  const cases = new Map(Object.keys(PROPERTIES).map((name) => [name, 0]));
  let runs = 0;
  const property = fc.asyncProperty(conversations, fc.boolean(), async (conversation, withModel) => {
    const id = `s${runs++}`;
    const inspect = async (live: Sessions, played: Played[]) => {
      if (played.length === 0) return;
      for (const [name, check] of Object.entries(PROPERTIES))
        cases.set(name, cases.get(name) + (await check(id, live, played)));
    };
    await play(new SessionLog(world.store), id, conversation, { withModel, inspect });
  });

  await fc.assert(property, RUNS);
  expect([...cases].filter(([, count]) => count < 3)).toEqual([]);
});
