import { ConfirmDialog, IconButton } from '@muster/web/ui';
import { Trash2 } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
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
    return onDelete();
  }

  return (
    <>
      <IconButton ref={button} label={title} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Trash2 />
      </IconButton>
      <ConfirmDialog
        open={open}
        title={title}
        description={t('deletion.final')}
        action={t('deletion.confirm')}
        failure={failure ?? t('deletion.failed')}
        onConfirm={remove}
        onClose={close}
      />
    </>
  );
}
