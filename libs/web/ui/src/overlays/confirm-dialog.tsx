import { Stack } from '@chakra-ui/react';
import { useMutation } from '@muster/web/api';
import type { ReactNode } from 'react';
import { Button } from '../controls/buttons';
import { useErrorMessage } from '../feedback/error-message';
import { Notice } from '../feedback/notice';
import { Dialog, DialogActions } from './dialog';

interface Confirmation {
  /** The button's label. */
  action: string;
  failure: string;
  /** What it throws is shown in the dialog, which otherwise closes. */
  onConfirm(): Promise<unknown>;
  onClose(): void;
  /** What else the user should know first. */
  children?: ReactNode;
}

function Confirm({ action, failure, onConfirm, onClose, children }: Confirmation): ReactNode {
  const messageOf = useErrorMessage();
  const { mutate, isPending, error } = useMutation({ mutationFn: onConfirm, onSuccess: () => onClose() });
  return (
    <Stack gap="4">
      {error && (
        <Notice tone="error" role="alert">
          {messageOf(error, failure)}
        </Notice>
      )}
      {children}
      <DialogActions>
        <Button variant="danger" busy={isPending} onClick={() => mutate()}>
          {action}
        </Button>
      </DialogActions>
    </Stack>
  );
}

/** Asks before an act that cannot be undone. */
export function ConfirmDialog({
  open,
  title,
  description,
  ...confirmation
}: Confirmation & { open: boolean; title: string; description: string }): ReactNode {
  return (
    <Dialog {...{ open, title, description }} onClose={confirmation.onClose}>
      <Confirm {...confirmation} />
    </Dialog>
  );
}
