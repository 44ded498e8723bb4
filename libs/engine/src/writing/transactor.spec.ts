import { say, show, useReplicas } from '../../../../test/support/replica.js';
import { Overloaded } from '../errors.js';
import { RevisionConflict, StoreUnavailable } from '../ports/index.js';

const world = useReplicas();
const away = () => Promise.reject(new StoreUnavailable('away'));

afterEach(() => jest.restoreAllMocks());

it('gives the writes of racing replicas one order', async () => {
  const replicas = [world.replica(), world.replica(), world.replica()];
  const turns = await Promise.all(
    Array.from({ length: 60 }, (_, n) => replicas[n % 3].write('s', say(`hello ${n}`))),
  );

  const answered = turns.sort((a, b) => a.turn - b.turn).flatMap(({ events }) => events);
  expect(await replicas[0].events('s', -1, 1000)).toEqual(answered);
  expect(turns.map(({ turn }) => turn)).toEqual(turns.map((_, index) => index + 1));
});

it('decides again on what another replica wrote', async () => {
  const [a, b] = [world.replica(), world.replica()];
  await a.write('s', show(['Red', 'Blue']));
  await b.write('s', show(['Oslo', 'Bergen']));

  expect((await a.write('s', say('the second one'))).outcome).toMatchObject({ option: { id: 'Bergen' } });
});

it('gives up after a bounded number of conflicts', async () => {
  jest.spyOn(Math, 'random').mockReturnValue(0);
  const append = jest.spyOn(world.store, 'append').mockRejectedValue(new RevisionConflict('s', -1));

  await expect(world.replica().write('s', show())).rejects.toThrow(Overloaded);
  expect(append).toHaveBeenCalledTimes(50);
});

it('needs the store only once for a turn of a session that it remembers', async () => {
  const sessions = world.replica();
  await sessions.write('s', show());
  const spies = ['append', 'read', 'head', 'loadSnapshot', 'getDocument'].map((name) =>
    jest.spyOn(world.store, name),
  );
  await sessions.write('s', say('first'), { idempotencyKey: 'k' });

  expect(spies.map(({ mock }) => mock.calls.length)).toEqual([1, 0, 0, 0, 0]);
});

describe('after an append with an unknown result', () => {
  it('sends the very same append again', async () => {
    const append = world.store.append.bind(world.store);
    const spy = jest
      .spyOn(world.store, 'append')
      .mockImplementationOnce((...args) => append(...args).then(away));
    const sessions = world.replica();
    const turn = await sessions.write('s', say('hello'));

    expect(spy.mock.calls).toEqual([spy.mock.calls[0], spy.mock.calls[0]]);
    expect(await sessions.events('s', -1, 100)).toEqual(turn.events);
  });

  it.each([
    ['did', true],
    ['did not', false],
  ])('lets a retry take effect once if it %s land', async (_, lands) => {
    const sessions = world.replica();
    await sessions.write('s', show());
    const append = world.store.append.bind(world.store);
    const spy = jest.spyOn(world.store, 'append').mockImplementation(async (...args) => {
      if (lands) await append(...args);
      return away();
    });
    await expect(sessions.write('s', say('first'), { idempotencyKey: 'k' })).rejects.toThrow(
      StoreUnavailable,
    );
    spy.mockRestore();

    expect((await sessions.write('s', say('first'), { idempotencyKey: 'k' })).turn).toBe(1);
    expect((await sessions.state('s')).turn).toBe(1);
  });
});

it('does not make each waiting write find out for itself that the store is away', async () => {
  const sessions = world.replica();
  const append = jest.spyOn(world.store, 'append').mockImplementation(away);
  const results = await Promise.allSettled(Array.from({ length: 20 }, () => sessions.write('s', show())));

  expect(results).toEqual(Array(20).fill({ status: 'rejected', reason: expect.any(StoreUnavailable) }));
  expect(append).toHaveBeenCalledTimes(3);
});

it('starts sessions once the store is back, if it was away for the first', async () => {
  const sessions = world.replica();
  jest.spyOn(world.store, 'putDocument').mockImplementationOnce(away);

  await expect(sessions.write('s', show())).rejects.toThrow(StoreUnavailable);
  expect((await sessions.write('s', show())).outcome.kind).toBe('show');
});
