import type { ApplicantPrivacy } from '@muster/contracts';
import { api, refreshAfter } from '@muster/web/api';
import { BulletList, Button, ConfirmDialog, toast, useErrorMessage } from '@muster/web/ui';
import { Eraser } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Remove } from '../detail/use-removal';
import { useStrings } from './strings';

export function EraseButton({
  id,
  privacy,
  remove,
}: {
  id: string;
  privacy: ApplicantPrivacy;
  remove: Remove;
}): ReactNode {
  const t = useStrings();

  const messageOf = useErrorMessage();
  const [open, setOpen] = useState(false);
  const { applications, hold, companyHold } = privacy;

  async function erase(): Promise<void> {
    try {
      await remove(
        applications.map(({ applicantId }) => applicantId),
        () => api('POST /applicants/:id/erase', { params: { id } }),
      );
      toast.success(t('erase.done'));
      refreshAfter('applicant.erased');
    } catch (error) {
      // The dialog has gone with the page.
      toast.error(messageOf(error, t('failed')));
    }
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
