import { apiQuery, useQuery } from '@muster/web/api';

/** Whether a workflow's rejection waits for a person, which an admin can switch off. */
export const useConfirmsRejections = (): boolean =>
  useQuery(apiQuery('GET /rejection-settings')).data?.data.confirmAutomatic ?? true;
