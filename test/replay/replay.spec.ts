import { allSessions, openSession, Replay } from '@whichone/replay';
import { BUILT_IN_SETTINGS } from '@whichone/conversation';
import { Sessions } from '@whichone/engine';
import fc from 'fast-check';
import { conversations, play } from '../support/conversations.js';
import { collect, record, replayed, show, withMemoryLog } from './recording.js';

const COLOURS = show('Red', 'Green', 'Blue');

test('unchanged code gives no differences, whatever the traffic', async () => {
  const seen = new Set();
  await fc.assert(
    fc.asyncProperty(conversations, fc.boolean(), (conversation, withModel) =>
      withMemoryLog(async (log) => {
        const played = await play(log, 's', conversation, { withModel });
        fc.pre(played.length > 0);
        const head = await log.head('s');

        const { turns, differences } = await replayed(log, 's');

        expect(differences).toEqual([]);
        expect(turns).toBe(played.filter(({ write }) => ['say', 'click'].includes(write.type)).length);
        expect(await log.head('s')).toBe(head);
        for (const { turn } of played) for (const { type } of turn.events) seen.add(type);
      }),
    ),
    { seed: 5, numRuns: 200 },
  );
  const ends = ['Selected', 'NeededMoreInfo', 'TimedOut', 'Failed', 'Superseded', 'Abandoned'];
  expect([...seen]).toEqual(expect.arrayContaining(ends.map((end) => `GroundingLlm${end}`)));
});

test.each([
  [{ pausedOrdinals: 'grace' }, ['open recent', 'open recent', 'second'], 'select → ask:list_paused'],
  [{ pausedTurns: 1 }, ['open recent', 'open recent', 'second'], 'select → ask:no_list'],
  [{ afterStop: 'discard' }, ['open recent', 'stop', 'second'], 'ask:list_closed → ask:no_list'],
  [{ softActiveTurns: 1 }, ['first', 'open recent', 'second'], 'select → ask:no_list'],
  [{ softActiveTurns: null }, ['first', 'open recent', 'open recent', 'second'], 'ask:no_list → select'],
])('the policy %j shows its difference', (policy, messages, change) =>
  withMemoryLog(async (log) => {
    await record(log, 's', [COLOURS, ...messages]);
    expect(await replayed(log, 's', { policy })).toMatchObject({
      differences: [{ sessionId: 's', turn: messages.length, text: 'second', change }],
      summary: [{ change, count: 1 }],
    });
  }),
);

test('one difference does not cause the next', () =>
  withMemoryLog(async (log) => {
    // Had the fourth turn really selected, the fifth would have found the window open under either policy.
    await record(log, 's', [COLOURS, 'first', 'open recent', 'open recent', 'second', 'third']);
    const { differences } = await replayed(log, 's', { policy: { softActiveTurns: 3 } });
    expect(differences.map(({ turn }) => turn)).toEqual([4]);
  }));

test('a turn that would now need an answer that was never given says so', () =>
  withMemoryLog(async (log) => {
    const messages = ['first', 'open recent', 'open recent', 'the one like grass'];
    await record(log, 's', [COLOURS, ...messages], { withModel: true });
    const { differences } = await replayed(log, 's', { policy: { softActiveTurns: null } });
    expect(differences).toMatchObject([{ turn: 4, replayed: { outcome: { kind: 'needs_model' } } }]);
  }));

/** Copies a session as an older release might have recorded it. */
async function copyAltered(log, from: string, to: string, alter: (json: string) => string) {
  for await (const append of log.history(from)) {
    await log.append({ ...JSON.parse(alter(JSON.stringify(append))), key: to });
  }
}

test("the model's answer is not reused for other candidates", () =>
  withMemoryLog(async (log) => {
    await record(log, 's', [COLOURS, 'the one like grass'], { withModel: true });
    await copyAltered(log, 's', 'old', (json) => json.replace('["Red","Green","Blue"]', '["Red","Green"]'));
    expect((await replayed(log, 's')).differences).toEqual([]);
    expect((await replayed(log, 'old')).differences).toMatchObject([{ change: 'select → needs_model' }]);
  }));

test('other wording is not another outcome, and another rule name is no change at all', () =>
  withMemoryLog(async (log) => {
    await record(log, 's', ['open recent', COLOURS, 'first']);
    await copyAltered(log, 's', 'old', (json) =>
      json.replace('Opening', 'Off to').replace('select.position', 'x'),
    );
    expect(await replayed(log, 'old')).toMatchObject({
      differences: [
        { change: 'wording', recorded: { reply: 'Off to Recent…' }, replayed: { reply: 'Opening Recent…' } },
      ],
      summary: [],
    });
  }));

test('a period takes its start and not its end, and sees the state from before it', () =>
  withMemoryLog(async (log) => {
    await record(log, 's', [COLOURS, 'open recent', 'open recent'], { at: 1000 });
    await record(log, 's', ['second'], { at: 2000 });
    await record(log, 's', ['third'], { at: 3000 });
    const policy = { pausedOrdinals: 'grace' } as const;
    expect(await replayed(log, 's', { policy, from: 2000, to: 3000 })).toMatchObject({
      sessions: 1,
      turns: 1,
      differences: [{ text: 'second', change: 'select → ask:list_paused' }],
    });
    expect(await replayed(log, 's', { from: 3001 })).toMatchObject({ sessions: 0, turns: 0 });
  }));

test('all sessions are those still held', () =>
  withMemoryLog(async (log) => {
    const ids = Array.from({ length: 20 }, (_, index) => `s${index}`);
    for (const id of [...ids, 'erased', 'expired']) await record(log, id, ['hello']);
    const sessions = new Sessions(log, { settings: BUILT_IN_SETTINGS });
    await sessions.erase('erased');
    await sessions.expire('expired', await log.head('expired'));
    await sessions.close();
    expect((await collect(allSessions(log, 'every space'))).map(({ key }) => key).sort()).toEqual(ids.sort());
  }));

test('a long session leaves room for other work', () =>
  withMemoryLog(async (log) => {
    await record(log, 's', [COLOURS, ...Array(300).fill('second')]);
    const session = await openSession(log, 's');
    const replay = new Replay();
    const turnsWhenOtherWorkRan = new Promise((resolve) => setImmediate(() => resolve(replay.totals.turns)));
    await collect(replay.differencesIn(session));
    expect(await turnsWhenOtherWorkRan).toBeLessThan(300);
  }));
