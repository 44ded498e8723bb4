import { UsageError } from './exit.js';
import type { StoreFlags } from './flags.js';
import { counted } from './terminal.js';

/**
 * Read models are discarded when they meet another store than their own. If theirs is gone, they may be the last
 * copy of what people said, so no new store may begin beside them by accident.
 *
 * @throws UsageError
 */
export async function assertStoreNotLost({ data, store }: StoreFlags): Promise<void> {
  const { heldIn } = await import('@whichone/insights');
  const turns = heldIn(data)?.turns ?? 0;
  const emptiness = turns > 0 && (await emptinessOf({ data, store }));
  if (!emptiness) return;
  const isLeavingSqlite = store !== undefined && !(await emptinessOf({ data }));
  if (isLeavingSqlite) return;
  throw new UsageError(
    `${emptiness}, but the read models in ${data} hold ${counted(turns, 'turn')}, which may be their last copy: ` +
      'restore the store from a backup, or to start afresh on purpose, move that folder away or delete read-models.db* in it',
  );
}

/** In what way the store has no sessions, if it has none. */
async function emptinessOf({ data, store: url }: StoreFlags): Promise<string | undefined> {
  const { NoStore, openEventStore } = await import('@whichone/stores');
  try {
    const store = await openEventStore({ data, url, readOnly: true });
    const streams = store.streams()[Symbol.asyncIterator]();
    const { done } = await streams.next().finally(() => store.close());
    return done ? 'the event store is empty' : undefined;
  } catch (error) {
    if (error instanceof NoStore) return error.message;
    throw error;
  }
}
