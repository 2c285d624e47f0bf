import { ApiError, publicApi, useQuery } from '@muster/web/api';
import { refreshSession, useSession } from '@muster/web/session';
import { EntryPage, ErrorState, RowsSkeleton, Text, useParams } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { ResendVerificationButton } from '../../account/resend-verification-button';
import { TestInboxNote } from '../../account/test-inbox-note';
import { useStrings } from '../strings';
import { ContinueButton, OutcomePage } from '../outcome-page';

async function verify(token: string): Promise<'confirmed' | 'dead link'> {
  try {
    await publicApi('POST /auth/verify-email/:token', { params: { token } });
  } catch (error) {
    if (error instanceof ApiError && error.code === 'VERIFICATION_LINK_INVALID') return 'dead link';
    throw error;
  }
  await refreshSession();
  return 'confirmed';
}

function DeadLink(): ReactNode {
  const t = useStrings();
  const user = useSession((session) => (session.status === 'signed-in' ? session.user : undefined));
  return (
    <OutcomePage title={t('deadLink')} tone="warning" message={t('verify.invalid')}>
      {user?.emailVerified === false ? (
        <>
          <ResendVerificationButton email={user.email} variant="solid" size="md" />
          <TestInboxNote />
          <ContinueButton variant="outline" />
        </>
      ) : (
        <>
          <Text color="fg.muted">
            {user ? t('verify.already', { email: user.email }) : t('verify.signInToResend')}
          </Text>
          <ContinueButton />
        </>
      )}
    </OutcomePage>
  );
}

export function VerifyEmailPage(): ReactNode {
  const t = useStrings();
  const { token = '' } = useParams();
  // As a static query it is sent once, however often the page is rendered: the link works only once.
  const { data, error, refetch } = useQuery({
    queryKey: ['verification', token],
    queryFn: () => verify(token),
    staleTime: 'static',
    retry: false,
  });

  if (data === 'dead link') return <DeadLink />;
  if (data === 'confirmed') {
    return (
      <OutcomePage title={t('verify.doneTitle')} tone="success" message={t('verify.done')}>
        <ContinueButton />
      </OutcomePage>
    );
  }
  return (
    <EntryPage title={t('verify.title')}>
      {error ? (
        <ErrorState title={t('verify.failed')} error={error} onRetry={() => void refetch()} />
      ) : (
        <RowsSkeleton />
      )}
    </EntryPage>
  );
}
