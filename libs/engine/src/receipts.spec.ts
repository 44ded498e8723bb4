import type { Write } from '@whichone/conversation';
import { optionsOf, say, show, typesOf, useReplicas } from '../../../test/support/replica.js';
import { IdempotencyKeyReused } from './errors.js';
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
