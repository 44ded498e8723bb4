/** The expected revision of a stream that does not exist yet. Revisions run from 0 without gaps. */
export const NO_STREAM = -1;

export interface StoredEvent {
  /** A UUID. Stores recognise a re-sent append by these. */
  readonly id: string;
  readonly type: string;
  /** Any JSON object. Every string comes back exactly, NUL and lone surrogates included. */
  readonly data: object;
}

/** One or more events that are stored together or not at all, with the JSON that they share. */
export interface Append {
  readonly metadata: object;
  readonly events: readonly StoredEvent[];
}

export interface Commit extends Append {
  readonly stream: string;
  readonly firstRevision: number;
  /** A store that bounds a `read` in bytes sets this on the commit at which it stopped short. */
  readonly endsPage?: true;
}

/** Something in a stream that cannot be read. */
export interface Damage {
  readonly stream: string;
  readonly revision: number;
  /** In our own words: it is logged, so it never quotes what is stored. */
  readonly cause: string;
}

/** A place in the order of all commits. Only the store that gave it out can interpret it. */
export type Position = string;

export interface CommitBatch {
  readonly commits: readonly Commit[];
  /** The commits that were left out because they cannot be read. */
  readonly damaged?: readonly Damage[];
  /** Subscribing after this position continues with the next commit. */
  readonly position: Position;
  /** Whether the store held nothing newer when it gave out this batch. */
  readonly caughtUp: boolean;
}

export interface Snapshot {
  readonly revision: number;
  /** JSON text. */
  readonly body: string;
}

/** Every method throws `StoreUnavailable`, promptly, while the store is away, and works again once it is back. */
export interface EventStore {
  /** Stays the same for the life of the log, so that a checkpoint can tell whose it is. */
  identity(): Promise<string>;

  /**
   * Resolves once the append is durable. Sending the same event ids at the same expected revision again
   * succeeds and writes nothing.
   *
   * @throws RevisionConflict if the stream's last revision is not `expectedRevision`
   * @throws AppendTooLarge over `MAX_APPEND_BYTES`
   * @throws StoreUnavailable if the result is unknown: only the identical append may be sent next
   */
  append(stream: string, expectedRevision: number, append: Append): Promise<void>;

  /**
   * As `append`, and then purges the stream's earlier events and its snapshot. The store itself finishes
   * a purge that a crash interrupted.
   */
  supplant(stream: string, expectedRevision: number, append: Append): Promise<void>;

  /**
   * Up to `limit` whole commits, in order, from the one that holds the revision after `after`, or from the
   * first that a purge left. Fewer than `limit` means that the stream ends there, unless the last `endsPage`.
   *
   * @throws DamagedStream
   */
  read(stream: string, after: number, limit: number): Promise<Commit[]>;

  /** The stream's last revision, or `NO_STREAM`. */
  head(stream: string): Promise<number>;

  /** The name of every stream, once each, read in short pages. */
  streams(): AsyncIterable<string>;

  /** The position of the newest commit. */
  end(): Promise<Position>;

  /**
   * Every commit after `after` (from the start for `null`), whole, once and in order, from any writer, until
   * `signal` aborts. It reads no faster than it is consumed and outlasts outages. On reaching the end it gives
   * a batch with `caughtUp`, if only an empty one. Of a stream that was purged it may still give any of the old
   * commits (EventStoreDB gives them all until a scavenge), and always gives the one that supplanted them.
   *
   * @throws UnknownPosition if the log does not reach `after`, as after a restore
   */
  subscribe(after: Position | null, signal: AbortSignal): AsyncIterable<CommitBatch>;

  loadSnapshot(stream: string): Promise<Snapshot | undefined>;

  /** Keeps the newest. A snapshot of events that were purged is dropped. */
  saveSnapshot(stream: string, snapshot: Snapshot): Promise<void>;

  /** Documents are immutable and shared between streams, so `key` is a hash of `body`, which is JSON text. */
  putDocument(key: string, body: string): Promise<void>;

  getDocument(key: string): Promise<string | undefined>;

  /** Finishes the appends that it accepted, and ends its subscriptions. */
  close(): Promise<void>;
}
