import { Button, Dialog, DialogActions, Form, IconButton } from '@muster/web/ui';
import { Trash2 } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useStrings } from '../strings';

interface Props {
  /** Names the button and the dialog. */
  title: string;
  failure?: string;
  onDelete(): Promise<void>;
}

/** For what cannot be brought back. */
export function ConfirmDeletion({ title, failure, onDelete }: Props): ReactNode {
  const t = useStrings();
  const form = useForm();
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const button = useRef<HTMLButtonElement>(null);
  const heir = useRef<HTMLElement>(undefined);
  // The button goes with what it deleted, so the dialog has nowhere to hand the focus back to.
  useEffect(
    () => () => {
      heir.current?.setAttribute('tabindex', '-1');
      requestAnimationFrame(() => heir.current?.focus({ preventScroll: true }));
    },
    [],
  );

  function remove(): Promise<void> {
    heir.current = button.current?.closest('section') ?? undefined;
    return onDelete().then(close);
  }

  return (
    <>
      <IconButton ref={button} label={title} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Trash2 />
      </IconButton>
      <Dialog open={open} onClose={close} title={title} description={t('deletion.final')}>
        <Form form={form} onSubmit={remove} failure={failure ?? t('deletion.failed')}>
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
