import { api } from '@muster/web/api';
import { loadSession, useCompany } from '@muster/web/session';
import { ConfirmDialog, toast } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';

export function LeaveDialog(props: { open: boolean; onClose(): void }): ReactNode {
  const t = useStrings();
  const { name } = useCompany();

  async function leave(): Promise<void> {
    await api('POST /team/leave');
    toast.success(t('leave.done', { name }));
    await loadSession();
  }

  return (
    <ConfirmDialog
      {...props}
      title={t('leave.question', { name })}
      description={t('leave.consequences')}
      action={t('leave.action')}
      failure={t('leave.failed')}
      onConfirm={leave}
    />
  );
}
