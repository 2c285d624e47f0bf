import type { ApplicantPrivacy } from '@muster/contracts';
import { api, apiQuery, queryClient, refreshAfter } from '@muster/web/api';
import { BulletList, Button, ConfirmDialog, toast, useNavigate } from '@muster/web/ui';
import { Eraser } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useStrings } from './strings';

export function EraseButton({
  id,
  privacy,
  listPath,
}: {
  id: string;
  privacy: ApplicantPrivacy;
  listPath: string;
}): ReactNode {
  const t = useStrings();

  const navigate = useNavigate();
  const [open, setOpen] = useState(false);
  const { applications, hold, companyHold } = privacy;

  async function erase(): Promise<void> {
    await api('POST /applicants/:id/erase', { params: { id } });
    toast.success(t('erase.done'));
    await navigate(listPath, { replace: true });
    for (const { applicantId } of applications)
      queryClient.removeQueries({
        queryKey: apiQuery('GET /applicants/:id', { params: { id: applicantId } }).queryKey,
      });
    refreshAfter('applicant.erased');
  }

  return (
    <>
      <Button
        variant="danger"
        aria-haspopup="dialog"
        disabled={Boolean(hold ?? companyHold)}
        onClick={() => setOpen(true)}
      >
        <Eraser />
        {t('erase.start')}
      </Button>
      <ConfirmDialog
        open={open}
        title={t('erase.title')}
        description={t('erase.description')}
        action={t('erase.confirm')}
        failure={t('failed')}
        onConfirm={erase}
        onClose={() => setOpen(false)}
      >
        <BulletList
          items={applications.map(({ name, email, jobTitle }) =>
            [name, email, jobTitle].filter(Boolean).join(' · '),
          )}
        />
      </ConfirmDialog>
    </>
  );
}
