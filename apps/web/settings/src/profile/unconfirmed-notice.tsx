import { api } from '@muster/web/api';
import { useUser } from '@muster/web/session';
import { Notice, ReachNotice } from '@muster/web/ui';
import { useState, type ReactNode } from 'react';
import { ActionButton } from '../common/action-button';
import { useStrings } from '../strings';

export function UnconfirmedNotice(): ReactNode {
  const t = useStrings();
  const { email, emailVerified } = useUser();
  const [resent, setResent] = useState(false);
  if (emailVerified) return null;

  const resend = (
    <ActionButton
      run={() => api('POST /auth/verify-email').then(() => setResent(true))}
      success={t('verify.sent', { email })}
      failure={t('verify.failed')}
    >
      {t('verify.resend')}
    </ActionButton>
  );
  return (
    <>
      <Notice tone="warning" actions={resend}>
        {t('verify.notice', { email })}
      </Notice>
      {resent && <ReachNotice mail>{t('verify.testInbox')}</ReachNotice>}
    </>
  );
}
