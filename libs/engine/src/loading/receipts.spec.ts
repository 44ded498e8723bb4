import type { Write } from '@whichone/contract';
import { HeldModel } from '../../../../test/support/held-model.js';
import { DESCRIPTION, optionsOf, say, show, typesOf, useReplicas } from '../../../../test/support/replica.js';
import { IdempotencyKeyReused } from '../errors.js';
import { requestHashOf } from './receipts.js';

const world = useReplicas();
const keyed = { idempotencyKey: 'k' };

it('takes effect once when sent concurrently to several replicas', async () => {
  const [a, b] = [world.replica(), world.replica()];
  await a.write('s', show());
  const [first, ...others] = await Promise.all(
    [a, b, a, b].map((replica) => replica.write('s', say('first'), keyed)),
  );

  expect(others).toEqual([first, first, first]);
  expect((await b.state('s')).revision).toBe(first.revision);
});

it.each<[string, Write[], Write]>([
  ['a list', [show(['Red', 'Blue'])], say('hmm')],
  [
    'a question',
    [
      {
        type: 'setScreen',
        body: { widgets: ['Recent', 'Shared'].map((id) => ({ id, label: id, options: optionsOf(['A1']) })) },
      },
    ],
    say('the first one'),
  ],
])(
  'gives the first answer, with the pills of %s, after 99 other writes and a restart',
  async (_, before, write) => {
    const sessions = world.replica();
    for (const earlier of before) await sessions.write('s', earlier);
    const first = await sessions.write('s', write, keyed);
    for (let n = 0; n < 99; n++)
      await sessions.write('s', show([`Option ${n}`]), { idempotencyKey: `k${n}` });

    expect(first.pills).not.toBeNull();
    expect(JSON.stringify(await world.replica().write('s', write, keyed))).toBe(JSON.stringify(first));
  },
);

it('records a write that changes nothing, so that its retry changes nothing either', async () => {
  const sessions = world.replica();
  const asUser = (userId: string): Write => ({ type: 'configure', body: { userId } });
  await sessions.write('s', asUser('u1'));
  const first = await sessions.write('s', asUser('u1'), keyed);
  await sessions.write('s', asUser('u2'));

  expect(typesOf(first.events)).toEqual(['WriteNoted']);
  expect(await sessions.write('s', asUser('u1'), keyed)).toEqual(first);
  expect((await sessions.state('s')).userId).toBe('u2');
});

it('refuses the key with another request, but not in another session', async () => {
  const sessions = world.replica();
  const { revision } = await sessions.write('s', say('hello'), keyed);

  for (const other of [say('hello!'), { type: 'recordReply', body: { text: 'hello' } } as const]) {
    await expect(world.replica().write('s', other, keyed)).rejects.toThrow(IdempotencyKeyReused);
  }
  expect((await sessions.state('s')).revision).toBe(revision);
  expect((await sessions.write('other', say('hello!'), keyed)).turn).toBe(1);
});

it('hashes a request as every release must, in any order of keys', () => {
  expect(requestHashOf({ type: 'say', body: { text: 'first', handled: true } })).toBe(
    'x1HUevGEl_5174eGPuww-X',
  );
  expect(requestHashOf({ type: 'say', body: { handled: true, text: 'first' } })).toBe(
    'x1HUevGEl_5174eGPuww-X',
  );
  expect(requestHashOf(say('\ud83d'))).not.toBe(requestHashOf(say('\ud83e')));
});

describe('a message that is delivered twice', () => {
  const message = (text: string, messageId = 'm1'): Write => ({ type: 'say', body: { text, messageId } });

  it('gets the first answer, under any key, on any replica and after later writes', async () => {
    const [a, b] = [world.replica(), world.replica()];
    await a.write('s', show());
    const [first, racing] = await Promise.all([
      a.write('s', message('first'), keyed),
      b.write('s', message('first')),
    ]);
    const { revision } = await a.write('s', show(['Red', 'Blue']));

    expect(racing).toEqual(first);
    expect(await world.replica().write('s', message('first'), { idempotencyKey: 'other' })).toEqual(first);
    expect((await a.state('s')).revision).toBe(revision);
  });

  it('waits for the model with the first, and does not call it again', async () => {
    const model = new HeldModel();
    const sessions = world.replica({ model });
    await sessions.write('s', show());
    const called = model.nextCall();
    const both = Promise.all([1, 2].map(() => sessions.write('s', message(DESCRIPTION))));
    (await called).answer({ kind: 'selected', index: 2, durationMs: 1 });
    const [first, second] = await both;

    expect(first.outcome).toMatchObject({ kind: 'select', via: 'llm' });
    expect(second).toEqual(first);
    expect(await world.replica({ model }).write('s', message(DESCRIPTION))).toEqual(first);
    expect(model.calls).toHaveLength(1);
  });

  it('is another message with another text or another id, or with no id', async () => {
    const sessions = world.replica();
    const writes = [message('hello'), message('hello!'), message('hello', 'm2'), say('hello'), say('hello')];
    for (const write of writes) await sessions.write('s', write);

    expect((await sessions.state('s')).turn).toBe(5);
    expect((await sessions.write('s', message('hello'))).turn).toBe(1);
  });

  it('does not excuse a key that was used for something else', async () => {
    const sessions = world.replica();
    await sessions.write('s', message('hello'));
    await sessions.write('s', show(), keyed);

    await expect(sessions.write('s', message('hello'), keyed)).rejects.toThrow(IdempotencyKeyReused);
  });
});
