import { hashKey, MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';
import { forgetKey, isPassing, statusOf, tenantIn } from './access.js';

const RECOVERY_MS = 2_000;

export function noticeRefusedKey(error: unknown): void {
  if (statusOf(error) === 401) forgetKey();
}

export const queryClient = new QueryClient({
  queryCache: new QueryCache({ onError: noticeRefusedKey }),
  mutationCache: new MutationCache({ onError: noticeRefusedKey }),
  // A service on loopback needs no network. A failure is shown at once, and mends itself when it can.
  defaultOptions: {
    queries: {
      // No answer about one tenant may stand in for another's.
      queryKeyHashFn: (key) => hashKey([tenantIn(), key]),
      retry: false,
      networkMode: 'always',
      refetchOnWindowFocus: false,
      refetchInterval: ({ state }) => isPassing(state.error) && RECOVERY_MS,
    },
    mutations: { networkMode: 'always' },
  },
});
