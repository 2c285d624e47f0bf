import { api } from '@muster/web/api';
import { useUser } from '@muster/web/session';
import { ActionButton, Badge, Box, Flex, ReachNotice, Stack } from '@muster/web/ui';
import { useState, type ReactNode } from 'react';
import { useStrings } from '../strings';

export function EmailStatus(): ReactNode {
  const t = useStrings();
  const { email, emailVerified } = useUser();
  const [resent, setResent] = useState(false);

  return (
    <Stack gap="1.5" align="start">
      <Flex align="center" wrap="wrap" columnGap="2" maxW="full">
        <Box minW="0">{email}</Box>
        <Badge tone={emailVerified ? 'success' : 'warning'}>
          {t(emailVerified ? 'verify.confirmed' : 'verify.unconfirmed')}
        </Badge>
      </Flex>
      {!emailVerified && (
        <ActionButton
          run={() => api('POST /auth/verify-email').then(() => setResent(true))}
          success={t('verify.sent', { email })}
          failure={t('verify.failed')}
        >
          {t('verify.resend')}
        </ActionButton>
      )}
      {!emailVerified && resent && <ReachNotice mail>{t('verify.testInbox')}</ReachNotice>}
    </Stack>
  );
}
