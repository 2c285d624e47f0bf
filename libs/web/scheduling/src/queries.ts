import { apiQuery, useQuery, type Answer } from '@muster/web/api';
import type { UseQueryResult } from '@tanstack/react-query';

/** Not kept once it is off screen, so that a form never starts from an old answer. */
export const useInterview = (interviewId = ''): UseQueryResult<Answer<'GET /interviews/:interviewId'>> =>
  useQuery({
    ...apiQuery('GET /interviews/:interviewId', { params: { interviewId } }),
    gcTime: 0,
    enabled: interviewId !== '',
  });

export const useInterviewsOf = (
  applicantId = '',
): UseQueryResult<Answer<'GET /interviews/applicant/:applicantId'>> =>
  useQuery({
    ...apiQuery('GET /interviews/applicant/:applicantId', { params: { applicantId } }),
    enabled: applicantId !== '',
  });
