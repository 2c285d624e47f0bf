import type { WorkflowChoices } from '@muster/contracts';
import { apiQuery, useQuery } from '@muster/web/api';

const NONE: WorkflowChoices = { jobs: [], stages: [], questions: [] };

/** Empty until they have loaded, when ids stand in for names. */
export function useChoices(jobId: string | null): WorkflowChoices {
  const query = apiQuery('GET /workflows/choices', { query: { jobId: jobId ?? undefined } });
  return useQuery({ ...query, placeholderData: (last) => last }).data?.data ?? NONE;
}
