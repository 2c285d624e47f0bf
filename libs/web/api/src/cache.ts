import type { Route } from '@muster/contracts';
import { ApiError } from '@muster/contracts/client';
import { QueryCache, QueryClient } from '@tanstack/react-query';
import { recoverFrom } from './recovery';

// Every query's key starts with its route, so a route is all that is needed to refresh it.

export type ReadRoute = Extract<Route, `GET ${string}`>;

/** To find a service silent takes the server seconds, which a second try would double before the screen says so. */
const isFinal = (error: Error): boolean =>
  error instanceof ApiError && ((error.status >= 400 && error.status < 500) || error.code === 'UNAVAILABLE');

export const queryClient = new QueryClient({
  queryCache: new QueryCache({ onError: (error, query) => void recoverFrom(error, query) }),
  defaultOptions: {
    // A self-hosted Muster may be reachable while the browser believes that it is offline.
    queries: {
      networkMode: 'always',
      staleTime: 30_000,
      retry: (failures, error) => failures < 1 && !isFinal(error),
    },
    mutations: { networkMode: 'always' },
  },
});

/** Marks a route's answers as out of date, and fetches again those that are on screen. */
export async function refresh(route: ReadRoute): Promise<void> {
  const queryKey = [route];
  // A first fetch is joined, not restarted, and its answer may be from before the change.
  const joinsFirstFetch = queryClient.isFetching({ queryKey, predicate: ({ state }) => !state.data });
  await queryClient.invalidateQueries({ queryKey });
  if (joinsFirstFetch) await queryClient.invalidateQueries({ queryKey });
}

/** Forgets every answer of the API, and fetches again those that are on screen. */
export const resetAnswers = (): Promise<void> =>
  queryClient.resetQueries({ predicate: ({ queryKey }) => String(queryKey[0]).startsWith('GET ') });
