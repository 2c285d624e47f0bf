import { api } from '@muster/web/api';
import { ActionButton } from '@muster/web/ui';
import type { ComponentProps, ReactNode } from 'react';
import { useStrings } from '../strings';

export function ResendVerificationButton({
  email,
  ...look
}: { email: string } & Pick<ComponentProps<typeof ActionButton>, 'variant' | 'size'>): ReactNode {
  const t = useStrings();
  return (
    <ActionButton
      run={() => api('POST /auth/verify-email')}
      success={t('verify.resent', { email })}
      failure={t('verify.resendFailed')}
      {...look}
    >
      {t('verify.resend')}
    </ActionButton>
  );
}
