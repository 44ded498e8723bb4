import { type EventStore, StoreUnusable } from '@whichone/engine/ports';
import type { MonitoredStore, StoreOptions } from './monitored-store.js';
import type * as Maintenance from './sqlite/maintenance.js';

/**
 * Loads only the adapter that it needs.
 *
 * @throws StoreUnusable, also if the store does not answer; NoStore if it is `readOnly` and finds none
 */
export async function openEventStore(options: StoreOptions): Promise<MonitoredStore> {
  const { url, readOnly = false } = options;
  if (url === undefined) {
    const { SqliteStore } = await import('./sqlite/sqlite-store.js');
    return SqliteStore.open(options);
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

/** What can be done to the file of a SQLite store. Each job throws `StoreUnusable` with the cause. */
export const sqliteMaintenance = (): Promise<typeof Maintenance> => import('./sqlite/maintenance.js');
