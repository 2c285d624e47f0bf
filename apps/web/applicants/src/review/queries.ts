import type { Applicant, ApplicantFilters } from '@muster/contracts';
import { apiQuery, queryClient, useQuery } from '@muster/web/api';
import { useEffect } from 'react';

/** This many applicants after the one on screen are loaded. */
const PRELOADED = 4;

const FILTER_NAMES: Record<keyof ApplicantFilters, true> = {
  search: true,
  jobId: true,
  status: true,
  stage: true,
  minScore: true,
  maxScore: true,
  tag: true,
  source: true,
  from: true,
  to: true,
  question: true,
  answer: true,
  knockOut: true,
  awaitingConfirmation: true,
  open: true,
  toReview: true,
  waitingDays: true,
  unreadable: true,
  test: true,
  sort: true,
};

export const filtersIn = (params: URLSearchParams): string =>
  String(
    new URLSearchParams([...params].filter(([name, value]) => value && Object.hasOwn(FILTER_NAMES, name))),
  );

const applicantQuery = (id: string): ReturnType<typeof apiQuery<'GET /applicants/:id'>> =>
  apiQuery('GET /applicants/:id', { params: { id } });
const anonymousQuery = (id: string): ReturnType<typeof apiQuery<'GET /applicants/:id/anonymous'>> =>
  apiQuery('GET /applicants/:id/anonymous', { params: { id } });

export function cachedApplicant(id: string, isAnonymous: boolean): Applicant | undefined {
  if (isAnonymous && !queryClient.getQueryData(anonymousQuery(id).queryKey)) return undefined;
  return queryClient.getQueryData(applicantQuery(id).queryKey)?.data;
}

export function cacheApplicant(data: Applicant): void {
  queryClient.setQueryData(applicantQuery(data._id).queryKey, { success: true, data });
}

export const loadApplicant = (id: string, isAnonymous: boolean): Promise<unknown> =>
  Promise.all([
    queryClient.ensureQueryData(applicantQuery(id)),
    isAnonymous && queryClient.ensureQueryData(anonymousQuery(id)),
  ]);

export function usePreloading(ids: string[], place: number, isAnonymous: boolean): void {
  useEffect(() => {
    // A failure shows when that applicant's turn comes.
    for (const id of ids.slice(place + 1, place + 1 + PRELOADED))
      loadApplicant(id, isAnonymous).catch(() => undefined);
  }, [ids, place, isAnonymous]);
}

/** All that the panes are given, so that in an anonymous review they cannot show more. */
export interface Material extends Pick<Applicant, 'aiEvaluation' | 'coverLetter' | 'screeningAnswers'> {
  text: string;
  file?: Pick<Applicant['resume'], 'url' | 'fileName' | 'contentType'>;
}

interface Reviewed {
  data: { applicant: Applicant; material: Material } | undefined;
  error: Error | null;
  refetch(): Promise<unknown>;
}

export function useReviewed(id: string, isAnonymous: boolean): Reviewed {
  const whole = useQuery(applicantQuery(id));
  const hidden = useQuery({ ...anonymousQuery(id), enabled: isAnonymous });
  const applicant = whole.data?.data;
  const material = isAnonymous
    ? hidden.data?.data
    : applicant && { ...applicant, text: applicant.resume.text ?? '', file: applicant.resume };
  return {
    data: applicant && material && { applicant, material },
    error: whole.error ?? (isAnonymous ? hidden.error : null),
    refetch: () => Promise.all([whole.refetch(), isAnonymous && hidden.refetch()]),
  };
}
