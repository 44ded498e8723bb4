import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';
import { askForKey, statusOf } from './access.js';

function onError(error: Error): void {
  if (statusOf(error) === 401) askForKey();
}

export const queryClient = new QueryClient({
  queryCache: new QueryCache({ onError }),
  mutationCache: new MutationCache({ onError }),
  // Retrying is the client's job, and a service on loopback needs no network.
  defaultOptions: {
    queries: { retry: false, networkMode: 'always', refetchOnWindowFocus: false },
    mutations: { networkMode: 'always' },
  },
});
