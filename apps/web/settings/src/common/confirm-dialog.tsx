import { Button, Dialog, DialogActions, Form } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';

interface Confirmation {
  /** The button's label. */
  action: string;
  failure: string;
  /** What it throws is shown in the dialog. */
  onConfirm(): Promise<void>;
  onClose(): void;
}

function ConfirmForm({ action, failure, onConfirm, onClose }: Confirmation): ReactNode {
  const form = useForm();
  return (
    <Form form={form} onSubmit={() => onConfirm().then(onClose)} failure={failure}>
      <DialogActions>
        <Button type="submit" variant="danger" busy={form.formState.isSubmitting}>
          {action}
        </Button>
      </DialogActions>
    </Form>
  );
}

export function ConfirmDialog({
  open,
  title,
  description,
  ...confirmation
}: Confirmation & { open: boolean; title: string; description: string }): ReactNode {
  return (
    <Dialog {...{ open, title, description }} onClose={confirmation.onClose}>
      <ConfirmForm {...confirmation} />
    </Dialog>
  );
}
