import { api, useMutation } from '@muster/web/api';
import { Button, toast, useErrorMessage } from '@muster/web/ui';
import type { ComponentProps, ReactNode } from 'react';
import { useStrings } from '../strings';

export function ResendVerificationButton({
  email,
  ...look
}: { email: string } & Pick<ComponentProps<typeof Button>, 'variant' | 'size'>): ReactNode {
  const t = useStrings();
  const messageOf = useErrorMessage();
  const resend = useMutation({
    mutationFn: () => api('POST /auth/verify-email'),
    onSuccess: () => toast.success(t('verify.resent', { email })),
    onError: (error) => toast.error(messageOf(error, t('verify.resendFailed'))),
  });
  return (
    <Button busy={resend.isPending} onClick={() => resend.mutate()} {...look}>
      {t('verify.resend')}
    </Button>
  );
}
