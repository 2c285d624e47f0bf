import type { BulkAction, Routes } from '@muster/contracts';
import { api, apiQuery, queryClient } from '@muster/web/api';

export type BulkRequest = Routes['POST /bulk-actions']['input']['body'];
export type Order = BulkRequest['action'];

export const BULK_ACTIONS = apiQuery('GET /bulk-actions');

export const isUnderWay = ({ state }: BulkAction): boolean => state === 'running' || state === 'undoing';

async function show({ data: action }: { data: BulkAction }): Promise<void> {
  // A poll that is on its way knows nothing of this yet.
  await queryClient.cancelQueries({ queryKey: BULK_ACTIONS.queryKey });
  queryClient.setQueryData(BULK_ACTIONS.queryKey, (known) => {
    const actions = known?.data ?? [];
    const isKnown = actions.some(({ _id }) => _id === action._id);
    return {
      success: true as const,
      data: isKnown ? actions.map((one) => (one._id === action._id ? action : one)) : [action, ...actions],
    };
  });
}

export const startBulk = (body: BulkRequest): Promise<void> => api('POST /bulk-actions', { body }).then(show);

export const undoBulk = (bulkId: string): Promise<void> =>
  api('POST /bulk-actions/:bulkId/undo', { params: { bulkId } }).then(show);

/** Leaving out whoever was hired or has withdrawn is what the user wants, and no fault. */
export const isFault = ({ code }: BulkAction['failures'][number]): boolean => code !== 'APPLICANT_SETTLED';
