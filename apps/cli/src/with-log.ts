import type { SessionKey } from '@whichone/contract';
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

/** As `withLog`, to read one session. If `use` trips over damage in it, that is what is thrown. */
export function withLogOf(
  flags: StoreFlags,
  key: SessionKey,
  use: (log: SessionLog) => Promise<void>,
): Promise<void> {
  return withLog(flags, 'read', (log) =>
    use(log).catch(async (error: unknown) => {
      const { damageBehind } = await import('@whichone/replay');
      throw await damageBehind(error, log, key);
    }),
  );
}
