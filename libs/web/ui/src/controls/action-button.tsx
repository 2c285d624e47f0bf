import { useMutation } from '@muster/web/api';
import type { ComponentProps, ReactNode } from 'react';
import { useErrorMessage } from '../feedback/error-message';
import { toast } from '../feedback/toasts';
import { Button } from './buttons';

interface ActionButtonProps extends Omit<ComponentProps<typeof Button>, 'onClick' | 'busy'> {
  run(): Promise<unknown>;
  success?: string;
  failure: string;
}

/** A button that is busy while its call runs, and says how it ended. */
export function ActionButton({ run, success, failure, ...button }: ActionButtonProps): ReactNode {
  const messageOf = useErrorMessage();
  const action = useMutation({
    mutationFn: run,
    onSuccess: () => success && toast.success(success),
    onError: (error) => toast.error(messageOf(error, failure)),
  });
  return <Button {...button} busy={action.isPending} onClick={() => action.mutate()} />;
}
