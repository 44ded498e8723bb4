import type { EventStore } from '@whichone/engine/ports';

export interface StoreOptions {
  /** The folder of the SQLite store, which is used when there is no `url`. */
  readonly data: string;
  readonly url?: string;
  /** Creates, migrates and purges nothing, so it is safe beside a running server. */
  readonly readOnly?: boolean;
  /** For SQLite. It suits many writers at once, and only slows down one that waits for each write. */
  readonly writesOnThread?: boolean;
  /** Is told of what goes wrong in the background, where no caller would hear of it. */
  readonly onProblem?: (problem: string) => void;
}

/** What a server needs of a store besides the engine's port, to say truly whether it is ready. */
export interface MonitoredStore extends EventStore {
  /**
   * Resolves if the store answers, and is still the one that was opened. It is cheap, and writes nothing.
   *
   * @throws StoreUnavailable with the cause
   */
  ping(): Promise<void>;

  /**
   * Resolves if an append would succeed now, also one as large as those that have been failing. No reader
   * sees anything of it.
   *
   * @throws StoreUnavailable with the cause
   */
  probeWrite(): Promise<void>;

  /** For a store that overwrites purged bytes in the background: whether all purged so far went within the time. */
  scrubbed?(withinMs: number): Promise<boolean>;
}
