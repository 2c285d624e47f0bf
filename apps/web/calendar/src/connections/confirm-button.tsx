import { refreshAfter } from '@muster/web/api';
import { Button, Dialog, DialogActions, Form } from '@muster/web/ui';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useStrings } from './strings';

interface ConfirmFormProps {
  label: string;
  action(): Promise<unknown>;
  onClose(): void;
}

function ConfirmForm({ label, action, onClose }: ConfirmFormProps): ReactNode {
  const t = useStrings();
  const form = useForm();

  async function confirm(): Promise<void> {
    await action();
    refreshAfter('interview.availability-saved');
    onClose();
  }

  return (
    <Form form={form} onSubmit={confirm} failure={t('saveFailed')}>
      <DialogActions>
        <Button type="submit" variant="danger" busy={form.formState.isSubmitting}>
          {label}
        </Button>
      </DialogActions>
    </Form>
  );
}

/** A button that asks before it does what cannot be taken back. */
export function ConfirmButton({
  title,
  warning,
  ...form
}: Omit<ConfirmFormProps, 'onClose'> & { title?: string; warning: string }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {form.label}
      </Button>
      <Dialog open={isOpen} title={title ?? form.label} description={warning} onClose={close}>
        <ConfirmForm {...form} onClose={close} />
      </Dialog>
    </>
  );
}
