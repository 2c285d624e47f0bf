import type { Job } from '@muster/contracts';
import { ERRORS } from '@muster/contracts/plain';
import { api, ApiError, apiQuery, queryClient, refreshAfter, useQuery, type Answer } from '@muster/web/api';
import type { UseQueryResult } from '@tanstack/react-query';

/** The same route gives its public fields to anyone, which is not enough to work on a job. */
function wholeJob({ data }: Answer<'GET /jobs/:id'>): Job {
  if ('version' in data) return data;
  throw new ApiError(ERRORS.JOB_NOT_FOUND.message, ERRORS.JOB_NOT_FOUND.status, 'JOB_NOT_FOUND');
}

export const useJob = (id: string): UseQueryResult<Job> =>
  useQuery({ ...apiQuery('GET /jobs/:id', { params: { id } }), select: wholeJob });

export const fetchJob = async (id: string): Promise<Job> =>
  wholeJob(await api('GET /jobs/:id', { params: { id } }));

/** Shows a job that the API has just saved, without waiting for it to be read again. */
export function showSaved(job: Job): void {
  const { queryKey } = apiQuery('GET /jobs/:id', { params: { id: job._id } });
  queryClient.setQueryData(queryKey, { success: true, data: job });
  refreshAfter('job.saved');
}

export const isRefusal = <Code extends ApiError['code']>(
  error: unknown,
  code: Code,
): error is ApiError & { code: Code } => error instanceof ApiError && error.code === code;
