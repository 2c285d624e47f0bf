export { ApiError, type Answer } from '@muster/contracts/client';
export {
  QueryClientProvider,
  keepPreviousData,
  useInfiniteQuery,
  useMutation,
  useQuery,
} from '@tanstack/react-query';
export { queryClient, resetAnswers } from './cache';
export { api, onApiOrigin, publicApi, usableToken } from './client';
export { followLiveUpdates } from './live/connection';
export { refreshAfter } from './live/updates';
export { apiAllRows, apiPages, apiQuery, type Rows } from './queries';
export { exporterOf, saveFile } from './saving';
export { onSessionOutdated, pauseCalls, resumeCalls } from './session-signals';
export { userIdOf } from './token';
export { tokenStore } from './token-store';
