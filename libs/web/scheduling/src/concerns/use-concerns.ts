import type { Concern, Interview } from '@muster/contracts';
import { apiAllRows, useQuery } from '@muster/web/api';
import { useCanHire } from '@muster/web/session';
import { useStrings } from '../strings';

/** What is amiss with one interview that is still to take place, for those who can settle it. */
export function useConcernsOf({ _id, status }: Interview): { kind: Concern['kind']; text: string }[] {
  const t = useStrings();
  const enabled = useCanHire() && status === 'scheduled';
  const { data = [] } = useQuery({ ...apiAllRows('GET /interviews/concerns'), enabled });
  return data
    .filter(({ interviewId }) => enabled && interviewId === _id)
    .map(({ kind, applicantName, jobTitle, note }) => ({
      kind,
      text: t(`concerns.kinds.${kind}`, { name: applicantName, job: jobTitle, names: note }),
    }));
}
