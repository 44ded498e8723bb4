import type { Write } from '@whichone/contract';
import { InvalidCommand } from '@whichone/conversation';
import { HeldModel } from '../../../../test/support/held-model.js';
import {
  DESCRIPTION,
  optionsOf,
  REPORTS,
  say,
  show,
  typesOf,
  useReplicas,
} from '../../../../test/support/replica.js';
import { ErasedSession, IdempotencyKeyReused } from '../errors.js';
import { AppendTooLarge, StoreUnavailable } from '../ports/index.js';

const world = useReplicas();
const keyed = { idempotencyKey: 'k', traceparent: '00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01' };
const THIRD = { kind: 'selected', index: 2, durationMs: 7 } as const;

/** A turn that is waiting for the model, on a clock that only the test moves. */
async function thinking() {
  const model = new HeldModel();
  const clock = { now: Date.UTC(2026, 0, 28) };
  const replica = () => world.replica({ model, now: () => clock.now });
  const sessions = replica();
  await sessions.write('s', show());
  const called = model.nextCall();
  const answer = sessions.write('s', say(DESCRIPTION), keyed);
  return { model, clock, replica, sessions, answer, call: await called };
}

it('answers with the events of both appends, and lets other writes in between', async () => {
  const { sessions, answer, call } = await thinking();
  expect(call.request).toEqual({ text: DESCRIPTION, candidates: optionsOf(REPORTS), clarifier: null });
  await sessions.write('s', { type: 'configure', body: { userId: 'u1' } });
  call.answer(THIRD);

  const { outcome, events } = await answer;
  expect(outcome).toMatchObject({ kind: 'select', via: 'llm', option: { id: 'Hiring Plan' } });
  expect(typesOf(events.filter(({ endsAppend }) => endsAppend))).toEqual([
    'GroundingLlmCalled',
    'TurnCompleted',
  ]);
  expect(
    new Set(events.map(({ commandId, traceparent, turn }) => `${commandId} ${traceparent} ${turn}`)).size,
  ).toBe(1);
});

describe.each(['the same', 'another'])('on %s replica', (where) => {
  it.each<[string, Write, object]>([
    ['stop', say('stop'), { kind: 'stop', scope: 'execution' }],
    ['message', say('the first one'), { kind: 'select', option: { id: 'Quarterly Report' } }],
    ['change', show(['Oslo', 'Bergen', 'Hamar']), { kind: 'show' }],
  ])('a %s supersedes the call at once, and a late answer selects nothing', async (by, write, outcome) => {
    const { sessions, replica, answer, call } = await thinking();
    const newer = await (where === 'another' ? replica() : sessions).write('s', write);
    const older = await answer;

    expect(newer.outcome).toMatchObject(outcome);
    expect(older.outcome).toEqual({ kind: 'superseded' });
    expect(older.events.at(-2)).toMatchObject({ type: 'GroundingLlmSuperseded', data: { by } });
    expect(call.signal.aborted).toBe(true);

    call.answer(THIRD);
    expect(await replica().write('s', say(DESCRIPTION), keyed)).toEqual(older);
    expect((await sessions.state('s')).revision).toBe(newer.revision);
  });

  it('a retry waits for the answer, and never calls again', async () => {
    const { model, sessions, replica, answer, call } = await thinking();
    const other = where === 'another' ? replica() : sessions;
    const retry = other.write('s', say(DESCRIPTION), keyed);
    await expect(other.write('s', say('first'), keyed)).rejects.toThrow(IdempotencyKeyReused);
    call.answer(THIRD);

    expect(await retry).toEqual(await answer);
    expect(model.calls).toHaveLength(1);
  });

  it('an erasure ends the wait', async () => {
    const { sessions, replica, answer, call } = await thinking();
    await Promise.all([
      expect(answer).rejects.toThrow(ErasedSession),
      (where === 'another' ? replica() : sessions).erase('s'),
    ]);

    expect(call.signal.aborted).toBe(true);
  });
});

it('ignores an answer that races with the write that overtook it', async () => {
  const { replica, answer, call } = await thinking();
  const newer = await replica().write('s', show(['Oslo', 'Bergen', 'Hamar']));
  call.answer(THIRD);

  expect((await answer).outcome).toEqual({ kind: 'superseded' });
  expect(await replica().state('s')).toMatchObject({ revision: newer.revision, list: { status: 'active' } });
});

it.each<[string, Write, unknown]>([
  ['invalid', { type: 'click', body: { listId: 'wo-shown-1', optionId: 'none' } }, InvalidCommand],
  ['too large', show(['x'.repeat(1_000_000)]), AppendTooLarge],
])('is not superseded by a write that is %s', async (_, write, error) => {
  const { sessions, answer, call } = await thinking();
  const { list } = await sessions.state('s');
  const body = write.type === 'click' ? { ...write.body, listId: list!.listId } : write.body;
  await expect(sessions.write('s', { ...write, body } as Write)).rejects.toThrow(error);
  call.answer(THIRD);

  expect((await answer).outcome.kind).toBe('select');
});

describe('when the second append is never made', () => {
  async function orphaned() {
    const turn = await thinking();
    const append = jest.spyOn(world.store, 'append').mockRejectedValue(new StoreUnavailable('away'));
    turn.call.answer(THIRD);
    await expect(turn.answer).rejects.toThrow(StoreUnavailable);
    append.mockRestore();
    turn.clock.now += 60_000;
    return turn;
  }

  it('a retry gets the clarifier, without a call', async () => {
    const { model, replica } = await orphaned();
    const retry = await replica().write('s', say(DESCRIPTION), keyed);

    expect(retry.outcome).toEqual({ kind: 'ask', reason: 'which_option' });
    expect(typesOf(retry.events)).toEqual(
      expect.arrayContaining(['GroundingLlmCalled', 'GroundingLlmAbandoned']),
    );
    expect(await replica().write('s', say(DESCRIPTION), keyed)).toEqual(retry);
    expect(model.calls).toHaveLength(1);
  });

  it('the next write settles the call first', async () => {
    const { replica } = await orphaned();
    const next = await replica().write('s', say('the second one'));

    expect(next).toMatchObject({ turn: 2, outcome: { option: { id: 'Travel Budget' } } });
    expect(typesOf(next.events)).not.toContain('GroundingLlmAbandoned');
    expect(typesOf(await replica().events('s', -1, 100))).toContain('GroundingLlmAbandoned');
  });
});

it('is finished by a close', async () => {
  const { sessions, answer, call } = await thinking();
  const closed = sessions.close();
  call.answer(THIRD);
  await closed;

  expect((await world.replica().state('s')).list?.status).toBe('soft_active');
  expect((await answer).outcome.kind).toBe('select');
});
