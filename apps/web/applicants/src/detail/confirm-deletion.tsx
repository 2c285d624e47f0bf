import { Button, Dialog, DialogActions, Form, IconButton } from '@muster/web/ui';
import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useStrings } from '../strings';

interface Props {
  /** Names the button and the dialog. */
  title: string;
  onDelete(): Promise<void>;
}

/** For what cannot be brought back. */
export function ConfirmDeletion({ title, onDelete }: Props): ReactNode {
  const t = useStrings();
  const form = useForm();
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <IconButton label={title} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Trash2 />
      </IconButton>
      <Dialog open={open} onClose={close} title={title} description={t('deletion.final')}>
        <Form form={form} onSubmit={() => onDelete().then(close)} failure={t('deletion.failed')}>
          <DialogActions>
            <Button type="submit" variant="danger" busy={form.formState.isSubmitting}>
              {t('deletion.confirm')}
            </Button>
          </DialogActions>
        </Form>
      </Dialog>
    </>
  );
}
