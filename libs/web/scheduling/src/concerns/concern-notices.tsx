import { apiAllRows, useQuery } from '@muster/web/api';
import { Notice } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';

/** What is amiss with one interview. A failure of Zoom is left out, because it stands beside the link. */
export function ConcernNotices({ interviewId }: { interviewId: string }): ReactNode {
  const t = useStrings();
  const { data: concerns = [] } = useQuery(apiAllRows('GET /interviews/concerns'));
  return concerns
    .filter((concern) => concern.interviewId === interviewId && concern.kind !== 'video-failed')
    .map(({ _id, kind, applicantName, jobTitle, note }) => (
      <Notice key={_id} tone="warning">
        {t(`concerns.kinds.${kind}`, { name: applicantName, job: jobTitle, names: note })}
      </Notice>
    ));
}
