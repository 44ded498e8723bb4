import { type EventStore, NO_STREAM, UnknownPosition } from '@whichone/stores';
import { closedAfterTest, eventually, newStream, saying, textsOf, watch } from './fixtures.js';
import type { Subject } from './subject.js';

export function subscriptionContract(subject: Subject) {
  const open = () => closedAfterTest(subject.open());
  let store: EventStore;
  let stream: string;
  let start: string;

  beforeEach(async () => {
    store = await open();
    stream = newStream();
    start = await store.end();
  });

  it('says that it has caught up when there is nothing to give', async () => {
    const watcher = watch(store, start);
    await watcher.caughtUp();
    expect(watcher.batches).toEqual([{ commits: [], position: start, caughtUp: true }]);
  });

  it('starts from the beginning of the log', async () => {
    const append = saying('a', 'b');
    await store.append(stream, NO_STREAM, append);
    const watcher = watch(store, null);
    await watcher.caughtUp();
    expect(watcher.commits().at(-1)).toEqual({ stream, firstRevision: 0, ...append });
  });

  it("gives old commits, then any writer's new ones, and nothing else", async () => {
    await store.append(stream, NO_STREAM, saying('a', 'b'));
    const watcher = watch(store, start);
    await watcher.caughtUp();
    expect(textsOf(watcher.commits())).toEqual(['a', 'b']);

    await (await open()).append(stream, 1, saying('c'));
    await store.saveSnapshot(stream, { revision: 2, body: '{}' });
    await store.putDocument(stream, '{}');
    await watcher.sees(['a', 'b', 'c']);
    expect(watcher.batches.at(-1)).toMatchObject({ position: await store.end(), caughtUp: true });
  });

  it('gives a backlog in bounded batches, and goes on exactly from the position of any', async () => {
    const small = Array.from({ length: 600 }, () => saying('a', 'b'));
    const large = Array.from({ length: 8 }, () => saying('x'.repeat(800_000)));
    await Promise.all([...small, ...large].map((append) => store.append(newStream(), NO_STREAM, append)));
    const whole = watch(store, start);
    await whole.caughtUp();

    expect(whole.commits()).toHaveLength(608);
    expect(whole.batches.filter(({ caughtUp }) => caughtUp)).toHaveLength(1);
    for (const { commits } of whole.batches) {
      expect(commits.length).toBeLessThan(500);
      expect(JSON.stringify(commits).length).toBeLessThan(4_000_000);
    }
    const [first] = whole.batches;
    const rest = watch(store, first.position);
    await rest.caughtUp();
    expect([...first.commits, ...rest.commits()].map((commit) => commit.stream)).toEqual(
      whole.commits().map((commit) => commit.stream),
    );
  });

  it('skips nothing under concurrent writers', async () => {
    const writers = [store, await open(), await open()];
    const streams = Array.from({ length: 12 }, newStream);
    const revisions = Array.from({ length: 25 }, (_, n) => 2 * n);
    const watcher = watch(store, start);
    await Promise.all(
      streams.map(async (name, n) => {
        for (const first of revisions)
          await writers[(n + first / 2) % 3].append(name, first - 1, saying('a', 'b'));
      }),
    );

    await eventually(() => expect(watcher.commits()).toHaveLength(streams.length * revisions.length));
    for (const name of streams) {
      const own = watcher.commits().filter((commit) => commit.stream === name);
      expect(own.map(({ firstRevision, events }) => [firstRevision, events.length])).toEqual(
        revisions.map((first) => [first, 2]),
      );
    }
  });

  it('gives what supplanted a stream, to a newcomer too', async () => {
    const live = watch(store, start);
    await store.append(stream, NO_STREAM, saying('secret'));
    await live.sees(['secret']);
    await store.supplant(stream, 0, saying('gone'));
    await live.sees(['secret', 'gone']);

    const newcomer = watch(store, start);
    await newcomer.caughtUp();
    expect(textsOf(newcomer.commits())).toEqual(subject.repeatsPurged ? ['secret', 'gone'] : ['gone']);
  });

  it.each([subject.farPosition, 'nonsense'])('refuses position %s', async (position) => {
    await expect(watch(store, position).ended).rejects.toThrow(UnknownPosition);
  });

  it('ends when its signal aborts, or when the store closes', async () => {
    const [aborted, closed] = [watch(store, start), watch(store, start)];
    await Promise.all([aborted.caughtUp(), closed.caughtUp()]);
    aborted.stop();
    await expect(aborted.ended).resolves.toBeUndefined();
    await store.close();
    await expect(closed.ended).resolves.toBeUndefined();
  });
}
