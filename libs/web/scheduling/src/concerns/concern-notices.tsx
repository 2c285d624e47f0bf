import { Notice } from '@muster/web/ui';
import type { ReactNode } from 'react';
import type { Interview } from '@muster/contracts';
import { useConcernsOf } from './use-concerns';

/** What is amiss with one interview. A failure of Zoom is left out, because it stands beside the link. */
export function ConcernNotices({ interview }: { interview: Interview }): ReactNode {
  return useConcernsOf(interview)
    .filter(({ kind }) => kind !== 'video-failed')
    .map(({ kind, text }) => (
      <Notice key={kind} tone="warning">
        {text}
      </Notice>
    ));
}
