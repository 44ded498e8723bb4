import type { SessionLog } from '@whichone/engine';
import type { StoreFlags } from './flags.js';

/** Opens the store that the flags name for as long as `use` takes. Either way is safe beside a running server. */
export async function withLog<T>(
  { data, store: url }: StoreFlags,
  access: 'read' | 'write',
  use: (log: SessionLog) => Promise<T>,
): Promise<T> {
  const [{ openEventStore }, { SessionLog }] = await Promise.all([
    import('@whichone/stores'),
    import('@whichone/engine'),
  ]);
  const store = await openEventStore({ data, url, readOnly: access === 'read' });
  try {
    return await use(new SessionLog(store));
  } finally {
    await store.close();
  }
}
