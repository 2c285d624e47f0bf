import type { ApplicantPrivacy } from '@muster/contracts';
import { api, apiQuery, queryClient, refreshAfter } from '@muster/web/api';
import { BulletList, Button, Dialog, DialogActions, Form, toast, useNavigate } from '@muster/web/ui';
import { Eraser } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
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
  const form = useForm();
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
      <Dialog
        open={open}
        onClose={() => setOpen(false)}
        title={t('erase.title')}
        description={t('erase.description')}
      >
        <Form form={form} onSubmit={erase} failure={t('failed')}>
          <BulletList
            items={applications.map(({ name, email, jobTitle }) =>
              [name, email, jobTitle].filter(Boolean).join(' · '),
            )}
          />
          <DialogActions>
            <Button type="submit" variant="danger" busy={form.formState.isSubmitting}>
              {t('erase.confirm')}
            </Button>
          </DialogActions>
        </Form>
      </Dialog>
    </>
  );
}
