import { Notice, useNow } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useInterviewsOf } from '../queries';
import { useStrings } from '../strings';
import { useTimeWords } from '../time/use-time-words';

/** For the moment of rejecting. It shows nothing unless an interview is still to come. */
export function BookedNotice({ applicantId }: { applicantId: string }): ReactNode {
  const t = useStrings();
  const { moment } = useTimeWords();
  const now = useNow();
  const times = (useInterviewsOf(applicantId).data?.data.interviews ?? [])
    .filter(({ status, endTime }) => status === 'scheduled' && Date.parse(endTime) > now)
    .map(({ startTime }) => moment(startTime));
  return (
    times.length > 0 && (
      <Notice tone="warning" role="status">
        {t('card.rejecting', { when: times.join('; ') })}
      </Notice>
    )
  );
}
