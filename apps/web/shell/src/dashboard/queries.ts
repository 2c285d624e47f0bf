import { apiQuery, useQuery, type Answer } from '@muster/web/api';
import { useCompany } from '@muster/web/session';
import type { UseQueryResult } from '@tanstack/react-query';

// Several cards read the same answers; the cache asks for each once.

export const ROWS_PER_CARD = 5;

export const useCounts = (): UseQueryResult<Answer<'GET /applicants/counts'>> =>
  useQuery(apiQuery('GET /applicants/counts'));

export const useActiveJobs = (): UseQueryResult<Answer<'GET /jobs/company/:companyId/active'>> =>
  useQuery(apiQuery('GET /jobs/company/:companyId/active', { params: { companyId: useCompany()._id } }));

export const useUpcomingInterviews = (): UseQueryResult<Answer<'GET /interviews/upcoming'>> =>
  useQuery(apiQuery('GET /interviews/upcoming', { query: { limit: ROWS_PER_CARD } }));
