import { ApiError, apiQuery, tokenStore, useQuery, type Answer } from '@muster/web/api';
import { useCommonStrings } from '@muster/web/i18n';
import { loadSession, useSession } from '@muster/web/session';
import { Box, EntryPage, Loaded, Notice, Text, useNavigate, useParams } from '@muster/web/ui';
import { useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useStrings } from '../strings';
import { ContinueButton, OutcomePage } from '../outcome-page';
import { JoinAsNewUser, JoinWithAccount } from './join-forms';

type Invitation = Answer<'GET /auth/invitation/:token'>['data'];

const codeOf = (error: unknown): ApiError['code'] | undefined =>
  error instanceof ApiError ? error.code : undefined;

function Offer({ invitation: { role, email } }: { invitation: Invitation }): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const signedInAs = useSession((session) =>
    session.status === 'signed-in' ? session.user.email : undefined,
  );
  return (
    <>
      <Box mb="5" pb="4" borderBottomWidth="1px" borderColor="border.muted">
        <Text fontWeight="medium">{t('invitation.role', { role: common(`roles.${role}`) })}</Text>
        <Text textStyle="detail" color="fg.muted">
          {common(`roleDescriptions.${role}`)}
        </Text>
      </Box>
      {signedInAs && signedInAs !== email && (
        <Notice tone="info" mb="4">
          {t('invitation.otherUser', { signedInAs, email })}
        </Notice>
      )}
    </>
  );
}

export function InvitationPage(): ReactNode {
  const t = useStrings();
  const navigate = useNavigate();
  const { token = '' } = useParams();
  const [hasJoined, setHasJoined] = useState(false);
  const query = useQuery({
    ...apiQuery('GET /auth/invitation/:token', { params: { token } }),
    enabled: !hasJoined,
  });
  const invitation = query.data?.data;
  const [hasCompany, setHasCompany] = useState(false);

  async function accept(joining: Promise<{ token: string }>): Promise<void> {
    try {
      tokenStore.set((await joining).token);
    } catch (error) {
      if (codeOf(error) === 'COMPANY_EXISTS') return setHasCompany(true);
      // The link has died, or its address got an account, since the page was opened.
      if (codeOf(error) === 'INVITATION_NOT_FOUND' || codeOf(error) === 'EMAIL_TAKEN') await query.refetch();
      throw error;
    }
    // Loading the session empties the cache, and the link is by now used up.
    flushSync(() => setHasJoined(true));
    void loadSession();
    await navigate('/dashboard', { replace: true });
  }

  if (codeOf(query.error) === 'INVITATION_NOT_FOUND') {
    return (
      <OutcomePage title={t('deadLink')} tone="warning" message={t('invitation.invalid')}>
        <Text color="fg.muted">{t('invitation.invalidAdvice')}</Text>
        <ContinueButton />
      </OutcomePage>
    );
  }

  const title = invitation
    ? t('invitation.title', { company: invitation.companyName })
    : t('invitation.pending');
  if (invitation && hasCompany) {
    return (
      <OutcomePage
        title={title}
        tone="warning"
        message={t('invitation.hasCompany', { email: invitation.email })}
      >
        <Text color="fg.muted">{t('invitation.hasCompanyAdvice')}</Text>
        <ContinueButton />
      </OutcomePage>
    );
  }

  return (
    <EntryPage title={title} subtitle={invitation && t('invitation.lead', { name: invitation.invitedBy })}>
      <Loaded query={query} failure={t('invitation.loadFailed')}>
        {({ data }) => {
          const JoinForm = data.hasAccount ? JoinWithAccount : JoinAsNewUser;
          return (
            <>
              <Offer invitation={data} />
              <JoinForm token={token} email={data.email} onJoin={accept} />
            </>
          );
        }}
      </Loaded>
    </EntryPage>
  );
}
