import type { ReactNode } from 'react';
import type { Scorecard } from '@muster/contracts';
import { apiQuery, useQuery } from '@muster/web/api';
import { Notice } from '@muster/web/ui';
import { useStrings } from '../strings';

/** Names the interviewers who have submitted no scorecard since their interview was booked. */
export function Awaited({ applicantId, cards }: { applicantId: string; cards: Scorecard[] }): ReactNode {
  const t = useStrings();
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
  const names = [...new Map(owing.map(({ userId, name }) => [userId, name])).values()];
  return names.length > 0 && <Notice tone="neutral">{t('scorecards.awaited', { names })}</Notice>;
}
