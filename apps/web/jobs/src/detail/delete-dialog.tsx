import type { Job } from '@muster/contracts';
import { api, apiQuery, queryClient, refreshAfter } from '@muster/web/api';
import { ConfirmDialog, Notice, toast, useNavigate } from '@muster/web/ui';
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

  const navigate = useNavigate();
  const params = { id: job._id };

  async function remove(): Promise<void> {
    await api('DELETE /jobs/:id', { params });
    forgetDraft(job._id);
    toast.success(t('delete.done'));
    await navigate('/jobs', { replace: true });
    queryClient.removeQueries({ queryKey: apiQuery('GET /jobs/:id', { params }).queryKey });
    refreshAfter('job.saved');
  }

  return (
    <ConfirmDialog
      open={open}
      title={t('delete.title')}
      description={t('delete.about', { title: job.title })}
      action={t('actions.delete')}
      failure={t('delete.failed')}
      onConfirm={remove}
      onClose={onClose}
    >
      {job.postings?.some(isPaidFor) && <Notice tone="warning">{t('actions.endsPaid')}</Notice>}
    </ConfirmDialog>
  );
}
