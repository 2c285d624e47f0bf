import type { JobTargetStatus } from '@muster/contracts';
import { apiQuery, queryClient, refreshAfter } from '@muster/web/api';

const ROUTE = 'GET /job-target/companies/:companyId/status';

export const statusQuery = (companyId: string): ReturnType<typeof apiQuery<typeof ROUTE>> =>
  apiQuery(ROUTE, { params: { companyId } });

export function showStatus(companyId: string, data: JobTargetStatus): void {
  queryClient.setQueryData(statusQuery(companyId).queryKey, { success: true, data });
  refreshAfter('job.boards-changed');
}
