import { useCommonStrings } from '@muster/web/i18n';
import { Button, Dialog, DialogActions, Form, isFilled, TextAreaField } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useStrings } from './strings';

interface Asking {
  /** The button's label. */
  action: string;
  onSubmit(body: { reason: string }): Promise<void>;
  onClose(): void;
}

function ReasonForm({ action, onSubmit, onClose }: Asking): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const form = useForm({ defaultValues: { reason: '' } });
  return (
    <Form form={form} onSubmit={(body) => onSubmit(body).then(onClose)} failure={t('failed')}>
      <TextAreaField
        required
        label={t('reason')}
        maxLength={1000}
        error={form.formState.errors.reason}
        {...form.register('reason', { validate: isFilled(common('form.required')) })}
      />
      <DialogActions>
        <Button type="submit" variant="solid" busy={form.formState.isSubmitting}>
          {action}
        </Button>
      </DialogActions>
    </Form>
  );
}

export function ReasonDialog({
  open,
  title,
  description,
  ...asking
}: Asking & { open: boolean; title: string; description: string }): ReactNode {
  return (
    <Dialog {...{ open, title, description }} onClose={asking.onClose}>
      <ReasonForm {...asking} />
    </Dialog>
  );
}
