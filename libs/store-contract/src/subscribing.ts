import { type Commit, type EventStore, NO_STREAM, UnknownPosition } from '@whichone/engine';
import { eventually, fails, same } from './assert.js';
import type { Checks } from './rig.js';
import { newStream, saying, textsOf, times } from './samples.js';

const streamsOf = (commits: readonly Commit[]): string[] => commits.map(({ stream }) => stream);

export const SUBSCRIBING: Checks = {
  async 'says that it has caught up when there is nothing to give'({ start, watch }) {
    const watcher = watch(start);
    await watcher.caughtUp();
    same(watcher.batches, [{ commits: [], position: start, caughtUp: true }]);
  },

  async 'starts from the beginning of the log'({ store, stream, watch }) {
    const append = saying('a', 'b');
    await store.append(stream, NO_STREAM, append);
    const watcher = watch(null);
    await watcher.caughtUp();
    same(watcher.commits.at(-1), { stream, firstRevision: 0, ...append });
  },

  async "gives old commits, then any writer's new ones, and nothing else"({
    store,
    stream,
    start,
    open,
    watch,
  }) {
    await store.append(stream, NO_STREAM, saying('a', 'b'));
    const watcher = watch(start);
    await watcher.caughtUp();
    same(textsOf(watcher.commits), ['a', 'b']);

    await (await open()).append(stream, 1, saying('c'));
    await store.saveSnapshot(stream, { revision: 2, body: '{}' });
    await store.putDocument(stream, '{}');
    await watcher.sees(['a', 'b', 'c']);
    const last = watcher.batches.at(-1);
    same([last?.position, last?.caughtUp], [await store.end(), true]);
  },

  async 'gives a backlog in bounded batches, and goes on exactly from the position of any'({
    store,
    start,
    watch,
  }) {
    const appends = [...times(600, () => saying('a', 'b')), ...times(8, () => saying('x'.repeat(800_000)))];
    await Promise.all(appends.map((append) => store.append(newStream(), NO_STREAM, append)));
    const whole = watch(start);
    await whole.caughtUp();

    const oversized = whole.batches.filter(
      ({ commits }) => commits.length >= 500 || JSON.stringify(commits).length >= 4_000_000,
    );
    const caughtUp = whole.batches.filter((batch) => batch.caughtUp);
    same(
      { commits: whole.commits.length, oversized: oversized.length, caughtUp: caughtUp.length },
      { commits: appends.length, oversized: 0, caughtUp: 1 },
    );
    const [first] = whole.batches;
    const rest = watch(first?.position ?? null);
    await rest.caughtUp();
    same(streamsOf([...(first?.commits ?? []), ...rest.commits]), streamsOf(whole.commits));
  },

  async 'skips nothing under concurrent writers'({ store, start, open, watch }) {
    const writers = [store, await open(), await open()];
    const streams = times(12, newStream);
    const revisions = times(25, (n) => 2 * n);
    const watcher = watch(start);
    await Promise.all(
      streams.map(async (name, n) => {
        for (const first of revisions)
          await (writers[(n + first / 2) % 3] as EventStore).append(name, first - 1, saying('a', 'b'));
      }),
    );

    await eventually(() => same(watcher.commits.length, streams.length * revisions.length));
    for (const name of streams) {
      const own = watcher.commits.filter(({ stream }) => stream === name);
      same(
        own.map(({ firstRevision, events }) => [firstRevision, events.length]),
        revisions.map((first) => [first, 2]),
      );
    }
  },

  async 'gives what supplanted a stream, to a newcomer too'({ subject, store, stream, start, watch }) {
    const live = watch(start);
    await store.append(stream, NO_STREAM, saying('secret'));
    await live.sees(['secret']);
    await store.supplant(stream, 0, saying('gone'));
    await live.sees(['secret', 'gone']);

    const newcomer = watch(start);
    await newcomer.caughtUp();
    same(textsOf(newcomer.commits), subject.repeatsPurged ? ['secret', 'gone'] : ['gone']);
  },

  async 'refuses a position that the log does not reach'({ subject, watch }) {
    for (const position of [subject.farPosition, 'nonsense'])
      await fails(watch(position).ended, UnknownPosition);
  },

  async 'ends when its signal aborts, or when the store closes'({ store, start, watch }) {
    const [aborted, closed] = [watch(start), watch(start)];
    await Promise.all([aborted.caughtUp(), closed.caughtUp()]);
    aborted.stop();
    await aborted.ended;
    await store.close();
    await closed.ended;
  },
};
