import { type EventStore, StoreUnusable } from '@whichone/engine/ports';

export interface StoreOptions {
  /** The folder of the SQLite store, which is used when there is no `url`. */
  readonly data: string;
  readonly url?: string;
  /** Creates, migrates and purges nothing, so it is safe beside a running server. */
  readonly readOnly?: boolean;
  /** For SQLite. It suits many writers at once, and only slows down one that waits for each write. */
  readonly writesOnThread?: boolean;
}

/**
 * Loads only the adapter that it needs.
 *
 * @throws StoreUnusable, also if the store does not answer
 */
export async function openEventStore({
  data,
  url,
  readOnly = false,
  writesOnThread = false,
}: StoreOptions): Promise<EventStore> {
  if (url === undefined) {
    const { SqliteStore } = await import('./sqlite/sqlite-store.js');
    return SqliteStore.open(data, readOnly, writesOnThread);
  }
  if (/^postgres(ql)?:\/\//.test(url)) {
    const { PostgresStore } = await import('./postgres/postgres-store.js');
    return PostgresStore.open(url, readOnly);
  }
  if (/^(esdb|kurrentdb)(\+discover)?:\/\//.test(url)) {
    const { EventStoreDbStore } = await import('./eventstoredb/eventstoredb-store.js');
    return EventStoreDbStore.open(url, readOnly);
  }
  throw new StoreUnusable('the store URL must start with postgres:// or esdb://');
}

/** SQLite in memory: nothing outlives `close`. */
export async function openMemoryStore(): Promise<EventStore> {
  const { SqliteStore } = await import('./sqlite/sqlite-store.js');
  return SqliteStore.inMemory();
}
