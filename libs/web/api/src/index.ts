export { ApiError, type Answer } from '@muster/contracts/client';
export {
  QueryClientProvider,
  keepPreviousData,
  useInfiniteQuery,
  useMutation,
  useQuery,
} from '@tanstack/react-query';
export { api, onApiOrigin, usableToken } from './client';
export { followLiveUpdates } from './live/connection';
export { refreshAfter } from './live/updates';
export { apiAllRows, apiPages, apiQuery, queryClient, type Rows } from './queries';
export { userIdOf } from './token';
export { tokenStore } from './token-store';
