import type { JobStatus, PublicJob } from '@muster/contracts';
import { api, apiQuery, queryClient, refreshAfter, useMutation } from '@muster/web/api';
import { Button, toast, useErrorMessage } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';

/** Not optimistic: a job must be open, or closed, by the time that the recruiter is told so. */
export function PublishToggle({ job }: { job: PublicJob }): ReactNode {
  const t = useStrings();
  const messageOf = useErrorMessage();
  const params = { id: job._id };
  const change = useMutation({
    mutationFn: (status: JobStatus) => api('PUT /jobs/:id', { params, body: { status } }),
    onSuccess(answer, status) {
      queryClient.setQueryData(apiQuery('GET /jobs/:id', { params }).queryKey, answer);
      refreshAfter('job.saved');
      toast.success(t(status === 'active' ? 'detail.madeActive' : 'detail.madeDraft'));
    },
    onError: (error) => toast.error(messageOf(error, t('detail.statusFailed'))),
  });

  const isActive = job.status === 'active';
  return (
    <Button
      variant={isActive ? 'outline' : 'solid'}
      busy={change.isPending}
      onClick={() => change.mutate(isActive ? 'draft' : 'active')}
    >
      {t(isActive ? 'detail.makeDraft' : 'detail.makeActive')}
    </Button>
  );
}
