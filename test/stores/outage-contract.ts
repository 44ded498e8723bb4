import { NO_STREAM, openEventStore, StoreUnavailable } from '@whichone/stores';
import { closedAfterTest, eventually, newStream, readTexts, saying, watch } from './fixtures.js';
import { relayTo } from './relay.js';

export interface Server {
  url(): string;
  stop(): unknown;
  start(): Promise<unknown>;
}

/** What a store on the network promises while its server is away. */
export function outageContract(server: Server) {
  async function outlast(url: string, begin: () => unknown, end: () => unknown) {
    const store = await closedAfterTest(openEventStore({ data: '', url }));
    const stream = newStream();
    const watcher = watch(store, await store.end());
    await store.append(stream, NO_STREAM, saying('before'));
    await watcher.sees(['before']);

    await begin();
    const during = saying('during');
    const results = await Promise.allSettled([
      store.append(stream, 0, during),
      store.read(stream, NO_STREAM, 1),
      store.head(stream),
      store.end(),
      store.ping(),
      store.loadSnapshot(stream),
      store.streams()[Symbol.asyncIterator]().next(),
      ...Array.from({ length: 300 }, () => store.head(stream)),
    ]);
    for (const result of results)
      expect(result).toEqual({ status: 'rejected', reason: expect.any(StoreUnavailable) });

    await end();
    await eventually(() => store.append(stream, 0, during));
    await watcher.sees(['before', 'during']);
    expect(await eventually(() => readTexts(store, stream))).toEqual(['before', 'during']);
  }

  it('is unavailable while the server is down, and then goes on', () =>
    outlast(server.url(), server.stop, server.start));

  it('is unavailable while the server hangs, and then goes on', async () => {
    const relay = await relayTo(server.url());
    await outlast(relay.url, relay.hang, relay.recover);
  });

  it('stores an append once when the reply is lost and it is sent again', async () => {
    const relay = await relayTo(server.url());
    const store = await closedAfterTest(openEventStore({ data: '', url: relay.url }));
    const direct = await closedAfterTest(openEventStore({ data: '', url: server.url() }));
    const stream = newStream();
    await store.append(stream, NO_STREAM, saying('a'));

    relay.dropReplies();
    const append = saying('b');
    await expect(store.append(stream, 0, append)).rejects.toThrow(StoreUnavailable);
    expect(await readTexts(direct, stream)).toEqual(['a', 'b']);
    await eventually(() => store.append(stream, 0, append));
    expect(await readTexts(direct, stream)).toEqual(['a', 'b']);
  });

  it('says at the start that the server is away', async () => {
    await server.stop();
    await expect(openEventStore({ data: '', url: server.url() })).rejects.toMatchObject({
      name: 'StoreUnusable',
      message: expect.stringContaining('ECONNREFUSED'),
    });
  });
}
