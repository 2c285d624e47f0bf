import { refreshAfter } from '@muster/web/api';
import { Button, ConfirmDialog } from '@muster/web/ui';
import { useState, type ReactNode } from 'react';
import { useStrings } from './strings';

interface Props {
  label: string;
  title?: string;
  warning: string;
  action(): Promise<unknown>;
}

/** A button that asks before it ends a connection. */
export function ConfirmButton({ label, title = label, warning, action }: Props): ReactNode {
  const t = useStrings();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {label}
      </Button>
      <ConfirmDialog
        open={isOpen}
        title={title}
        description={warning}
        action={label}
        failure={t('saveFailed')}
        onConfirm={() => action().then(() => refreshAfter('interview.availability-saved'))}
        onClose={() => setOpen(false)}
      />
    </>
  );
}
