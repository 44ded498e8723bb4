import { setTimeout as sleep } from 'node:timers/promises';
import { type CommitBatch, type EventStore, StoreUnusable } from '@whichone/stores';
import { newStream, readTexts, saying, textsOf } from '../../libs/store-contract/src/samples.js';

export { newStream, readTexts, saying, textsOf };

/** Tries `check` until it stops throwing. */
export async function eventually<T>(check: () => T | Promise<T>, timeoutMs = 30_000): Promise<T> {
  const deadline = Date.now() + timeoutMs;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(20);
    }
  }
}

const cleanups: (() => unknown)[] = [];

/** Runs `cleanup` when the test ends, the latest first. */
export const afterTest = (cleanup: () => unknown) => void cleanups.unshift(cleanup);

afterEach(async () => {
  for (const cleanup of cleanups.splice(0)) await cleanup();
});

export async function closedAfterTest(opening: Promise<EventStore>) {
  const store = await opening;
  afterTest(() => store.close());
  return store;
}

/** Subscribes, and gathers what comes until the test ends. */
export function watch(store: EventStore, after: string | null) {
  const stop = new AbortController();
  const batches: CommitBatch[] = [];
  const ended = (async () => {
    for await (const batch of store.subscribe(after, stop.signal)) batches.push(batch);
  })();
  ended.catch(() => {});
  afterTest(() => stop.abort());
  const commits = () => batches.flatMap((batch) => batch.commits);
  return {
    batches,
    commits,
    ended,
    stop: () => stop.abort(),
    caughtUp: () => eventually(() => expect(batches.at(-1)?.caughtUp).toBe(true)),
    sees: (texts: string[]) => eventually(() => expect(textsOf(commits())).toEqual(texts)),
  };
}

/** The message with which a store refuses to open. */
export async function refusal(opening: Promise<EventStore>) {
  await expect(opening).rejects.toThrow(StoreUnusable);
  return opening.then(String, (error: Error) => error.message);
}
