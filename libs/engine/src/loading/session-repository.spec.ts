import { optionsOf, say, show, useReplicas } from '../../../../test/support/replica.js';
import { SessionLog } from '../log/session-log.js';
import { MemoryStore } from '../memory/memory-store.js';
import type { Sessions } from '../sessions.js';
import { emptySession } from './session.js';
import { SessionRepository } from './session-repository.js';

const world = useReplicas();
const catalog = optionsOf(Array.from({ length: 2000 }, (_, n) => `Target ${n}`));

afterEach(() => jest.restoreAllMocks());

async function converse(sessions: Sessions, turns: number) {
  for (let turn = 0; turn < turns; turn++) {
    await sessions.write('s', show());
    await sessions.write('s', say('first'));
  }
  return sessions.state('s');
}

describe('snapshots', () => {
  it('keep a load from growing with the session', async () => {
    const state = await converse(world.replica(), 200);
    const read = jest.spyOn(world.store, 'read');

    expect(await world.replica().state('s')).toEqual(state);
    const commits = await Promise.all(read.mock.results.map(({ value }) => value));
    expect(commits.flat().length).toBeLessThanOrEqual(17);
  });

  it('do not rewrite a large catalog every few turns', async () => {
    const save = jest.spyOn(world.store, 'saveSnapshot');
    const sessions = world.replica();
    await sessions.write('s', { type: 'configure', body: { catalog } });
    await converse(sessions, 50);

    expect(save).toHaveBeenCalledTimes(1);
  });

  it.each<[string, (body: string) => string]>([
    ['damaged', (body) => body.slice(0, 50)],
    [
      'of another version',
      (body) => body.replace('"version":"', '"version":"9').replace(/"turn":\d+/, '"turn":0'),
    ],
    [
      'of another history',
      (body) => body.replace('"lastEventId":"', '"lastEventId":"9').replace(/"turn":\d+/, '"turn":0'),
    ],
  ])('are ignored when %s', async (_, spoil) => {
    const state = await converse(world.replica(), 20);
    const { revision, body } = (await world.store.loadSnapshot('session-s'))!;
    jest.spyOn(world.store, 'loadSnapshot').mockResolvedValue({ revision, body: spoil(body) });

    expect(await world.replica().state('s')).toEqual(state);
  });

  it('never fail a turn', async () => {
    const save = jest.spyOn(world.store, 'saveSnapshot').mockRejectedValue(new Error('broken'));
    jest.spyOn(world.store, 'loadSnapshot').mockRejectedValue(new Error('broken'));

    expect((await converse(world.replica(), 20)).turn).toBe(20);
    expect(save).toHaveBeenCalled();
  });
});

describe('the cache', () => {
  it('yields to a log that was restored from a backup', async () => {
    const sessions = world.replica();
    await converse(sessions, 1);
    const backup = new MemoryStore();
    for (const commit of await world.store.read('session-s', -1, 10)) {
      await backup.append(commit.stream, commit.firstRevision - 1, commit);
    }
    await converse(sessions, 2);
    for (const name of ['read', 'append'] as const)
      jest.spyOn(world.store, name).mockImplementation(backup[name].bind(backup));

    expect((await sessions.write('s', say('hello'))).turn).toBe(2);
    await backup.close();
  });

  it('spares a reader who steps back through a long session from folding its beginning again', async () => {
    const sessions = world.replica();
    const [earlier, later] = [await converse(sessions, 100), await converse(sessions, 1)];
    await converse(sessions, 20);
    expect(await sessions.state('s', later.revision)).toEqual(later);
    const read = jest.spyOn(world.store, 'read');

    expect(await sessions.state('s', earlier.revision)).toEqual(earlier);
    expect(Math.min(...read.mock.calls.map(([, after]) => after))).toBeGreaterThan(500);
  });

  it('is bounded in bytes, and expires', async () => {
    const repository = new SessionRepository(new SessionLog(world.store));
    const ids = Array.from({ length: 1000 }, (_, n) => `s${n}`);
    const remembered = () => ids.filter((id) => repository.remembered(id));
    for (const id of ids) {
      const session = emptySession(id, 0);
      repository.remember({ ...session, state: { ...session.state, configuration: { catalog } } });
    }
    expect(remembered()).toContain('s999');
    expect(remembered().length).toBeLessThan(100);

    jest.spyOn(performance, 'now').mockReturnValue(performance.now() + 11 * 60_000);
    expect(remembered()).toEqual([]);
    await repository.close();
  });
});
