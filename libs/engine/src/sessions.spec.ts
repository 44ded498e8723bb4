import type { Write } from '@whichone/contract';
import { BUILT_IN_SETTINGS, configure, InvalidCommand } from '@whichone/conversation';
import { optionsOf, say, show, typesOf, useReplicas } from '../../../test/support/replica.js';
import { ErasedSession, Overloaded, UnknownRevision, UnknownSession } from './errors.js';

const world = useReplicas();
const never = new AbortController().signal;

describe('a write', () => {
  it('answers with the events that it appended', async () => {
    const sessions = world.replica({ now: () => Date.UTC(2026, 0, 28) });
    const traceparent = '00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01';
    const shown = await sessions.write('s', show());
    const turn = await sessions.write('s', say('the second one'), { traceparent });

    expect(turn).toMatchObject({ sessionId: 's', turn: 1, outcome: { option: { id: 'Travel Budget' } } });
    expect(turn.events.at(-1)).toMatchObject({
      type: 'TurnCompleted',
      revision: turn.revision,
      at: '2026-01-28T00:00:00.000Z',
      schemaVersion: 1,
      endsAppend: true,
      traceparent,
    });
    expect(await world.replica().events('s', shown.revision, 100)).toEqual(turn.events);
  });

  it('appends nothing if it changes nothing, unless another replica has changed things', async () => {
    const [a, b] = [world.replica(), world.replica()];
    const asUser = (userId: string): Write => ({ type: 'configure', body: { userId } });
    const first = await a.write('s', asUser('u1'));
    expect(await a.write('s', asUser('u1'))).toMatchObject({ revision: first.revision, events: [] });

    await b.write('s', asUser('u2'));
    expect(typesOf((await a.write('s', asUser('u1'))).events)).toEqual(['SessionConfigured']);
  });

  it('is refused only on what the store holds', async () => {
    const [a, b] = [world.replica(), world.replica()];
    const feedback: Write = { type: 'giveFeedback', body: { turn: 1, verdict: 'right' } };
    await a.write('s', show());
    await expect(a.write('s', feedback)).rejects.toThrow(InvalidCommand);

    await b.write('s', say('first'));
    expect(typesOf((await a.write('s', feedback)).events)).toEqual(['FeedbackGiven']);
  });

  it('is refused while too many wait, for its session or in all', async () => {
    const sessions = world.replica();
    const flood = Array.from({ length: 1024 }, () => sessions.write('hot', { type: 'reset', body: {} }));
    await expect(sessions.write('hot', say('hi'))).rejects.toMatchObject({ scope: 'session' });
    flood.push(sessions.write('large', say('hi'), { bytes: 2 ** 26 }));
    await expect(sessions.write('other', say('hi'))).rejects.toMatchObject({ scope: 'service' });

    await Promise.all(flood);
    expect((await sessions.write('hot', say('hi'))).turn).toBe(1);
  });

  it('is finished by a close, which refuses later ones', async () => {
    const sessions = world.replica();
    const accepted = sessions.write('s', show());
    await sessions.close();

    expect((await world.replica().state('s')).revision).toBe((await accepted).revision);
    await expect(sessions.write('s', say('first'))).rejects.toThrow(Overloaded);
  });
});

it("keeps a session on the defaults that it started with, whatever the server's become", async () => {
  await world.replica().write('old', show());
  const upgraded = world.replica({
    settings: configure(BUILT_IN_SETTINGS, { policy: { softActiveTurns: 9 } }),
  });
  await upgraded.write('new', show());

  expect((await upgraded.state('old')).policy.softActiveTurns).toBe(2);
  expect((await world.replica().state('new')).policy.softActiveTurns).toBe(9);
});

describe('reading', () => {
  it('finds no session before its first write', async () => {
    const sessions = world.replica();
    for (const read of [sessions.state('s'), sessions.events('s', -1, 1), sessions.follow('s', -1, never)]) {
      await expect(read).rejects.toThrow(UnknownSession);
    }
  });

  it('gives the state after the whole append that holds a revision, before and after a snapshot', async () => {
    const sessions = world.replica();
    const past = [];
    for (let round = 0; round < 20; round++) {
      for (const write of [show(), say('first')]) {
        past.push({ turn: await sessions.write('s', write), state: await sessions.state('s') });
      }
    }

    for (const { turn, state } of past) {
      expect(await sessions.state('s', turn.revision)).toEqual(state);
      expect(await sessions.state('s', turn.events[0].revision)).toEqual(state);
    }
    await expect(sessions.state('s', past.at(-1)!.turn.revision + 1)).rejects.toThrow(UnknownRevision);
  });

  it('pages events across appends', async () => {
    const sessions = world.replica();
    const events = [];
    for (let round = 0; round < 70; round++) events.push(...(await sessions.write('s', say('hello'))).events);

    expect(await sessions.events('s', -1, 1000)).toEqual(events);
    expect(await sessions.events('s', 3, 4)).toEqual(events.slice(4, 8));
    expect(await sessions.events('s', events.length + 5, 4)).toEqual([]);
  });
});

describe('following', () => {
  it('resumes in mid-append, shows the writes of any replica, and ends with the erasure', async () => {
    const [a, b] = [world.replica(), world.replica()];
    const shown = await a.write('s', show());
    const feed = (await a.follow('s', 0, never))[Symbol.asyncIterator]();
    const expectNext = async (events) => {
      for (const event of events) expect((await feed.next()).value).toEqual(event);
    };

    await expectNext(shown.events.slice(1));
    for (const replica of [a, b, b]) {
      const [next, { events }] = await Promise.all([feed.next(), replica.write('s', say('first'))]);
      expect(next.value).toEqual(events[0]);
      await expectNext(events.slice(1));
    }
    await b.erase('s');
    await expectNext([expect.objectContaining({ type: 'SessionErased' })]);
    expect((await feed.next()).done).toBe(true);
  });

  it('subscribes to the store once, and only when someone follows', async () => {
    const subscribe = jest.spyOn(world.store, 'subscribe');
    const sessions = world.replica();
    const { revision } = await sessions.write('s', show());
    expect(subscribe).not.toHaveBeenCalled();

    const stop = new AbortController();
    const first = async (signal) =>
      (await sessions.follow('s', revision, signal))[Symbol.asyncIterator]().next();
    const [aborted, closed] = [first(stop.signal), first(never)];
    await sessions.write('other', show());
    stop.abort();
    expect((await aborted).done).toBe(true);
    await sessions.close();
    expect((await closed).done).toBe(true);
    expect(subscribe.mock.calls.map(([, signal]) => signal.aborted)).toEqual([true]);
  });
});

describe('erasure', () => {
  it('leaves one event that says nothing', async () => {
    const sessions = world.replica();
    for (let round = 0; round < 20; round++)
      await sessions.write('s', show(), { idempotencyKey: `k${round}` });
    await sessions.erase('s');

    expect(await world.store.loadSnapshot('session-s')).toBeUndefined();
    expect(await world.store.read('session-s', -1, 100)).toEqual([
      {
        stream: 'session-s',
        firstRevision: expect.any(Number),
        metadata: { v: 1, command: expect.any(String), turn: 0, at: expect.any(String) },
        events: [{ id: expect.any(String), type: 'SessionErased', data: {} }],
      },
    ]);
  });

  it.each([
    ['a write', (sessions) => sessions.write('s', say('first'))],
    ['a retry', (sessions) => sessions.write('s', show(), { idempotencyKey: 'k' })],
    ['a write that changes nothing', (sessions) => sessions.write('s', { type: 'configure', body: {} })],
    ['the state', (sessions) => sessions.state('s')],
    ['an earlier state', (sessions) => sessions.state('s', 0)],
    ['the events', (sessions) => sessions.events('s', 99, 1)],
    ['following', (sessions) => sessions.follow('s', -1, never)],
    ['another erasure', (sessions) => sessions.erase('s')],
  ])('refuses %s on every replica', async (_, request) => {
    const [stale, eraser, cold] = [world.replica(), world.replica(), world.replica()];
    await stale.write('s', show(), { idempotencyKey: 'k' });
    await eraser.erase('s');

    for (const sessions of [stale, eraser, cold])
      await expect(request(sessions)).rejects.toThrow(ErasedSession);
  });

  it('keeps a session from ever starting', async () => {
    await world.replica().erase('s');
    await expect(world.replica().write('s', show())).rejects.toThrow(ErasedSession);
  });
});

describe('expiry', () => {
  it('lets the id go on from an empty state, on every replica', async () => {
    const [a, b] = [world.replica(), world.replica()];
    await a.write(
      's',
      { type: 'configure', body: { catalog: optionsOf(['Recent']) } },
      { idempotencyKey: 'k' },
    );
    const { revision } = await a.write('s', say('open recent'));

    expect(await b.expire('s', revision)).toBe(true);
    expect(await a.state('s')).toMatchObject({ turn: 0, revision: revision + 1, referents: [] });
    await expect(a.state('s', revision)).rejects.toThrow(UnknownRevision);
    const turn = await a.write('s', say('open recent'), { idempotencyKey: 'k' });
    expect(turn).toMatchObject({ turn: 1, outcome: { kind: 'pass' } });
    expect(typesOf(await b.events('s', -1, 2))).toEqual(['SessionExpired', 'SessionStarted']);
  });

  it('spares a session that has been written since, or is already empty or erased', async () => {
    const [a, b] = [world.replica(), world.replica()];
    const idle = await a.write('s', show());
    const { revision } = await b.write('s', say('first'));

    expect(await a.expire('s', idle.revision)).toBe(false);
    expect(await a.expire('s', revision)).toBe(true);
    expect(await a.expire('s', revision + 1)).toBe(false);
    await b.erase('s');
    expect(await a.expire('s', revision + 2)).toBe(false);
  });
});
