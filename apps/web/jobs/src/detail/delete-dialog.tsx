import type { Job } from '@muster/contracts';
import { api, apiQuery, queryClient, refreshAfter, useMutation } from '@muster/web/api';
import { Button, Dialog, DialogActions, Notice, toast, useErrorMessage, useNavigate } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { isPaidFor } from '../distribution/paid';
import { forgetDraft } from '../saving/stored-draft';
import { useStrings } from '../strings';

export function DeleteDialog({
  job,
  open,
  onClose,
}: {
  job: Job;
  open: boolean;
  onClose(): void;
}): ReactNode {
  const t = useStrings();
  const messageOf = useErrorMessage();
  const navigate = useNavigate();
  const params = { id: job._id };
  const removal = useMutation({
    mutationFn: () => api('DELETE /jobs/:id', { params }),
    async onSuccess() {
      forgetDraft(job._id);
      toast.success(t('delete.done'));
      await navigate('/jobs', { replace: true });
      queryClient.removeQueries({ queryKey: apiQuery('GET /jobs/:id', { params }).queryKey });
      refreshAfter('job.saved');
    },
  });

  return (
    <Dialog
      open={open}
      onClose={onClose}
      title={t('delete.title')}
      description={t('delete.about', { title: job.title })}
    >
      {job.postings?.some(isPaidFor) && (
        <Notice tone="warning" mb="3">
          {t('actions.endsPaid')}
        </Notice>
      )}
      {removal.error && (
        <Notice tone="error" role="alert" mb="3">
          {messageOf(removal.error, t('delete.failed'))}
        </Notice>
      )}
      <DialogActions>
        <Button variant="danger" busy={removal.isPending} onClick={() => removal.mutate()}>
          {t('actions.delete')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
