import { NO_STREAM, openEventStore, StoreUnavailable, UnknownPosition } from '@whichone/stores';
import type { EventStore } from '@whichone/stores';
import { EventStoreDbDouble } from '../support/eventstoredb.js';
import { afterTest, closedAfterTest, eventually, readTexts, refusal, saying, watch } from './fixtures.js';

let cluster: EventStoreDbDouble;
let store: EventStore;

const open = (url = cluster.url, readOnly = false) =>
  closedAfterTest(openEventStore({ data: '', url, readOnly }));
const logHolds = (text: string) => cluster.log.all.some(({ data }) => Buffer.from(data).includes(text));

beforeEach(async () => {
  cluster = await new EventStoreDbDouble({ nodes: 3 }).start();
  afterTest(() => cluster.stop());
  store = await open();
  await store.append('s', NO_STREAM, saying('a', 'b'));
});

it('keeps a session in one stream, each event under its own type', () => {
  const events = cluster.log.stream('whichone_session-s')!;
  expect(
    events.map(({ type, contentType, data }) => [type, contentType, Buffer.from(data).toString()]),
  ).toEqual([
    ['Said', 'application/json', '{"text":"a"}'],
    ['Said', 'application/json', '{"text":"b"}'],
  ]);
});

it('sends an append again by itself when the reply is lost after the commit', async () => {
  cluster.onAppend = jest.fn().mockReturnValueOnce('lose reply');
  await store.append('s', 1, saying('c', 'd'));
  expect(cluster.onAppend).toHaveBeenCalledTimes(2);
  expect(await readTexts(store, 's')).toEqual(['a', 'b', 'c', 'd']);
});

describe('in a cluster', () => {
  it('follows a leader that steps down', async () => {
    const watcher = watch(store, null);
    await watcher.sees(['a', 'b']);
    cluster.leader = 1;
    await Promise.all([store.append('s', 1, saying('c')), store.head('s'), store.ping()]);
    await watcher.sees(['a', 'b', 'c']);
  });

  it('finds the next leader when one dies', async () => {
    const watcher = watch(store, null);
    await watcher.sees(['a', 'b']);
    cluster.stop([cluster.nodes[0]]);
    const append = saying('c');
    await expect(store.append('s', 1, append)).rejects.toThrow(StoreUnavailable);

    cluster.leader = 2;
    await store.append('s', 1, append);
    await watcher.sees(['a', 'b', 'c']);
  });

  it('comes back after every node was down', async () => {
    cluster.stop();
    const pings = await Promise.allSettled(Array.from({ length: 100 }, () => store.ping()));
    expect(pings.filter(({ status }) => status === 'fulfilled')).toEqual([]);
    await cluster.start();
    expect(await eventually(() => readTexts(store, 's'))).toEqual(['a', 'b']);
  });

  it.each(['esdb', 'esdb+discover', 'kurrentdb'])(
    'reaches the leader from %s:// and a follower',
    async (scheme) => {
      const viaFollower = await open(
        `${scheme}://127.0.0.1:${cluster.nodes[1].port}/?tls=false&nodePreference=follower`,
      );
      expect(await readTexts(viaFollower, 's')).toEqual(['a', 'b']);
    },
  );
});

describe('reading', () => {
  it('reads again when a read is cut', async () => {
    await store.append('s', 1, saying('c', 'd'));
    cluster.reads.cut = 2;
    expect(await readTexts(store, 's')).toEqual(['a', 'b', 'c', 'd']);
    expect(cluster.reads.cut).toBe(0);
  });

  it('never takes a read that stalled for the whole stream', async () => {
    await store.append('s', 1, saying('c', 'd'));
    cluster.reads.stalled = 1;
    await expect(readTexts(store, 's')).rejects.toThrow(StoreUnavailable);
  });

  it('does not take a read for whole when another call replaces the connection under it', async () => {
    await store.append('s', 1, saying('c', 'd'));
    cluster.reads.stalled = 1;
    const reading = readTexts(store, 's');
    await eventually(() => expect(cluster.reads.stalled).toBe(0));
    cluster.leader = 1;
    await store.ping();
    expect(await reading).toEqual(['a', 'b', 'c', 'd']);
  });

  it('shows nobody half an append', async () => {
    await store.append('s', 1, saying('c', 'd'));
    const reveal = cluster.log.hideLast();
    const watcher = watch(store, null);
    await watcher.sees(['a', 'b']);
    expect(await readTexts(store, 's')).toEqual(['a', 'b']);
    expect(await store.head('s')).toBe(1);

    cluster.dropSubscriptions();
    reveal();
    await watcher.sees(['a', 'b', 'c', 'd']);
  });

  it("finds the end behind other applications' events", async () => {
    const end = await store.end();
    const foreign = {
      id: crypto.randomUUID(),
      type: 'Paid',
      contentType: '',
      data: Buffer.of(),
      metadata: Buffer.of(),
    };
    cluster.log.append('orders-1', 'any', Array(600).fill(foreign));
    expect([await store.end(), await (await open()).end()]).toEqual([end, end]);
  });
});

describe('a subscription', () => {
  it('goes on from its checkpoint when it is dropped', async () => {
    const watcher = watch(store, null);
    for (const [n, text] of ['c', 'd'].entries()) {
      await eventually(() => expect(cluster.subscriptions.size).toBe(1));
      cluster.dropSubscriptions();
      await store.append('s', 1 + n, saying(text));
    }
    await watcher.sees(['a', 'b', 'c', 'd']);
  });

  it('closes its call when its reader leaves', async () => {
    for await (const batch of store.subscribe(null, new AbortController().signal)) {
      expect([batch.commits.length, cluster.subscriptions.size]).toEqual([1, 1]);
      break;
    }
    await eventually(() => expect(cluster.subscriptions.size).toBe(0));
  });

  it('fails when the server comes back from an older backup', async () => {
    const backup = cluster.log.end;
    await store.append('s', 1, saying('c'));
    const watcher = watch(store, null);
    await watcher.sees(['a', 'b', 'c']);
    cluster.log.rewind(backup);
    cluster.dropSubscriptions();
    await expect(watcher.ended).rejects.toThrow(UnknownPosition);
  });
});

describe('a purge', () => {
  beforeEach(async () => {
    await store.append('s', 1, saying('secret'));
    await store.saveSnapshot('s', { revision: 1, body: '"secret"' });
    await store.saveSnapshot('s', { revision: 2, body: '"secret"' });
  });

  it('leaves a scavenge nothing to keep', async () => {
    await store.supplant('s', 2, saying('gone'));
    expect(logHolds('secret')).toBe(true);
    cluster.log.scavenge();
    expect(logHolds('secret')).toBe(false);
    await watch(store, null).sees(['gone']);
  });

  it.each(['whichone_snapshot-s', '$$whichone_session-s'])(
    'that died before writing %s is finished by the next replica',
    async (step) => {
      cluster.onAppend = (stream) => (stream === step ? 'refuse' : undefined);
      await expect(store.supplant('s', 2, saying('gone'))).rejects.toThrow(StoreUnavailable);
      await store.close();
      cluster.onAppend = () => undefined;

      const next = await open();
      await eventually(() => expect(cluster.log.stream('whichone_purges')).toEqual([]));
      expect(await readTexts(next, 's')).toEqual(['gone']);
      cluster.log.scavenge();
      expect(logHolds('secret')).toBe(false);
    },
  );

  it('that died before its append purges nothing', async () => {
    cluster.onAppend = (stream) => (stream === 'whichone_session-s' ? 'refuse' : undefined);
    await expect(store.supplant('s', 2, saying('gone'))).rejects.toThrow(StoreUnavailable);
    cluster.onAppend = () => undefined;
    await store.append('s', 2, saying('c'));

    await open();
    await eventually(() => expect(cluster.log.stream('whichone_purges')).toEqual([]));
    expect(await readTexts(store, 's')).toEqual(['a', 'b', 'secret', 'c']);
  });
});

it('refuses a newer format', async () => {
  const [created] = cluster.log.stream('whichone_store')!;
  cluster.log.append('whichone_store', 0, [{ ...created, data: Buffer.from('{"format":2}') }]);
  expect(await refusal(open())).toMatch(/newer version of Whichone/);
});

it('creates nothing when it is read-only', async () => {
  await store.close();
  cluster.log.rewind(0);
  expect(await refusal(open(cluster.url, true))).toMatch(/no event store/);
  expect(cluster.log.all).toEqual([]);
});
