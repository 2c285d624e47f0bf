import { apiQuery, queryClient, refreshAfter, type Answer } from '@muster/web/api';

export const settingsQuery = apiQuery('GET /sign-in-settings');

export function showSaved(answer: Answer<'GET /sign-in-settings'>): void {
  queryClient.setQueryData(settingsQuery.queryKey, answer);
  refreshAfter('team.changed');
}
