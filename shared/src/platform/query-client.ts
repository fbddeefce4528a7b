import { QueryClient } from '@tanstack/react-query';

/** The one cache of server data. The shell empties it whenever the user changes. */
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      // The socket says when data changes, so it need not be fetched on every mount.
      staleTime: 30_000,
      // The API client has already retried what is worth retrying.
      retry: false,
      // Offline, fail with a message in place of waiting in silence.
      networkMode: 'always',
      refetchOnReconnect: true,
    },
    mutations: { networkMode: 'always' },
  },
});
