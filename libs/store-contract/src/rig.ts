import type { Commit, CommitBatch, EventStore, Position } from '@whichone/engine';
import { eventually, same } from './assert.js';
import { newStream, textsOf } from './samples.js';

export interface StoreUnderTest {
  /** Opens one more handle on the same log, which may hold the streams of other checks. */
  open(options?: { readonly readOnly: boolean }): EventStore | Promise<EventStore>;
  /** A well-formed position that the log does not reach. */
  readonly farPosition: Position;
  /** A new subscriber still gets purged commits. */
  readonly repeatsPurged?: boolean;
}

/** By name. */
export type Checks = Readonly<Record<string, (rig: Rig) => Promise<void>>>;

/** A subscription that gathers what comes. */
export class Watcher {
  readonly batches: CommitBatch[] = [];
  readonly ended: Promise<void>;
  private readonly stopped = new AbortController();

  constructor(store: EventStore, after: Position | null) {
    this.ended = (async () => {
      for await (const batch of store.subscribe(after, this.stopped.signal)) this.batches.push(batch);
    })();
    this.ended.catch(() => undefined);
  }

  get commits(): Commit[] {
    return this.batches.flatMap(({ commits }) => commits);
  }

  caughtUp(): Promise<void> {
    return eventually(() => same(this.batches.at(-1)?.caughtUp, true));
  }

  sees(texts: readonly string[]): Promise<void> {
    return eventually(() => same(textsOf(this.commits), texts));
  }

  stop(): void {
    this.stopped.abort();
  }
}

/** What one check works with: a store, a stream that is new to it, and whatever else it opens. */
export class Rig {
  readonly stream = newStream();
  private readonly handles: EventStore[];
  private readonly watchers: Watcher[] = [];

  private constructor(
    readonly subject: StoreUnderTest,
    readonly store: EventStore,
    /** The end of the log when the check began. */
    readonly start: Position,
  ) {
    this.handles = [store];
  }

  static async run(subject: StoreUnderTest, check: (rig: Rig) => Promise<void>): Promise<void> {
    const store = await subject.open();
    const rig = new Rig(subject, store, await store.end());
    try {
      await check(rig);
    } finally {
      for (const watcher of rig.watchers) watcher.stop();
      for (const handle of rig.handles) await handle.close();
    }
  }

  readonly open = async (options?: { readonly readOnly: boolean }): Promise<EventStore> => {
    const handle = await this.subject.open(options);
    this.handles.unshift(handle);
    return handle;
  };

  readonly watch = (after: Position | null): Watcher => {
    const watcher = new Watcher(this.store, after);
    this.watchers.push(watcher);
    return watcher;
  };
}
