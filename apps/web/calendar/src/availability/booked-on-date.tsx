import { apiQuery, useQuery } from '@muster/web/api';
import { Notice, TextLink } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from './strings';

interface Props {
  date: string;
  timeZone: string;
  interviewerId?: string;
}

/** Taking a day off cancels nothing, which is easily assumed. */
export function BookedOnDate({ date, timeZone, interviewerId }: Props): ReactNode {
  const t = useStrings();
  const { data } = useQuery(
    apiQuery('GET /interviews/date/:date', { params: { date }, query: { timeZone, interviewerId } }),
  );
  if (!data?.data.some(({ status }) => status === 'scheduled')) return null;
  const search = new URLSearchParams({ view: 'week', date, ...(interviewerId && { interviewerId }) });
  return (
    <Notice tone="info">
      {t('exceptions.booked')}{' '}
      <TextLink to={`/calendar?${search.toString()}`} textDecoration="underline">
        {t('exceptions.showBooked')}
      </TextLink>
    </Notice>
  );
}
