import type { Scorecard, Signature } from '@muster/contracts';
import { apiQuery, useQuery } from '@muster/web/api';

/** The interviewers who have submitted none of these cards since their interview was booked. */
export function useAwaited(applicantId: string, cards: Scorecard[]): Signature[] {
  const { data } = useQuery(apiQuery('GET /interviews/applicant/:applicantId', { params: { applicantId } }));
  const owing = (data?.data.interviews ?? [])
    .filter(({ status }) => status === 'scheduled' || status === 'held')
    .flatMap(({ interviewers, createdAt }) =>
      interviewers.filter(
        ({ userId }) =>
          !cards.some(
            ({ by, submittedAt }) => by.userId === userId && submittedAt && submittedAt >= createdAt,
          ),
      ),
    );
  return [...new Map(owing.map((interviewer) => [interviewer.userId, interviewer])).values()];
}
