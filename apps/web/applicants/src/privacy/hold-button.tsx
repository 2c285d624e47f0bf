import { api, refreshAfter } from '@muster/web/api';
import { useCommonStrings } from '@muster/web/i18n';
import { Button, Dialog, DialogActions, Form, isFilled, TextAreaField } from '@muster/web/ui';
import { Lock, LockOpen } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useStrings } from './strings';

type Act = 'place' | 'lift';

function HoldForm({ id, act, onClose }: { id: string; act: Act; onClose(): void }): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const form = useForm({ defaultValues: { reason: '' } });

  async function submit(body: { reason: string }): Promise<void> {
    const params = { id };
    await (act === 'place'
      ? api('PUT /applicants/:id/legal-hold', { params, body })
      : api('DELETE /applicants/:id/legal-hold', { params }));
    refreshAfter('privacy.changed');
    onClose();
  }

  return (
    <Form form={form} onSubmit={submit} failure={t('failed')}>
      {act === 'place' && (
        <TextAreaField
          required
          label={t('reason')}
          maxLength={1000}
          error={form.formState.errors.reason}
          {...form.register('reason', { validate: isFilled(common('form.required')) })}
        />
      )}
      <DialogActions>
        <Button type="submit" variant="solid" busy={form.formState.isSubmitting}>
          {t(`${act}.action`)}
        </Button>
      </DialogActions>
    </Form>
  );
}

export function HoldButton({ id, isHeld }: { id: string; isHeld: boolean }): ReactNode {
  const t = useStrings();
  // Kept, so that a dialog which is closing does not turn into the other.
  const [{ open, act }, setDialog] = useState<{ open: boolean; act: Act }>({ open: false, act: 'place' });
  const next = isHeld ? 'lift' : 'place';
  const close = (): void => setDialog({ open: false, act });
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setDialog({ open: true, act: next })}>
        {isHeld ? <LockOpen /> : <Lock />}
        {t(`${next}.title`)}
      </Button>
      <Dialog open={open} onClose={close} title={t(`${act}.title`)} description={t(`${act}.description`)}>
        <HoldForm id={id} act={act} onClose={close} />
      </Dialog>
    </>
  );
}
