import type { JobTargetStatus } from '@muster/contracts';
import { api, apiQuery, queryClient, useMutation, useQuery } from '@muster/web/api';
import { useCompany } from '@muster/web/session';
import { useEffect } from 'react';

export interface SetUp {
  /** Absent until it is known, and if it cannot be read. */
  state?: JobTargetStatus;
  isRunning: boolean;
  /** Postings can be bought. */
  isReady: boolean;
  error: Error | null;
  retry(): void;
}

/** Sets the company and the user up with JobTarget as a new job's form opens. Nothing waits for it. */
export function useSetUp(isWanted: boolean): SetUp {
  const query = apiQuery('GET /job-target/companies/:companyId/status', {
    params: { companyId: useCompany()._id },
  });
  const state = useQuery({ ...query, enabled: isWanted }).data?.data;
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => api('POST /jobtarget/auto-setup', { body: {} }),
    onSettled: () => queryClient.invalidateQueries({ queryKey: query.queryKey }),
  });
  // Again when an admin enters credentials or an address meanwhile.
  const isPossible = !state || ['pending', 'failed', 'ready'].includes(state.status);
  useEffect(() => {
    if (isWanted && isPossible) mutate();
  }, [isWanted, isPossible, mutate]);

  return {
    state,
    isRunning: isPending && isPossible && state !== undefined && state.status !== 'ready',
    isReady: isWanted && state?.status === 'ready' && state.settings.jobPostingsEnabled,
    error,
    retry: () => mutate(),
  };
}
