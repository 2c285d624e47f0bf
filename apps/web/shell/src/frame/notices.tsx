import { UNLIMITED } from '@muster/contracts/plain';
import { HOUR_MS } from '@muster/time';
import { apiQuery, useQuery, type Answer } from '@muster/web/api';
import { useCanHire, useCompany, useIsAdmin, useUser } from '@muster/web/session';
import { Box, IconButton, LinkButton, Notice, useNow } from '@muster/web/ui';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { ResendVerificationButton } from '../account/resend-verification-button';
import { TestInboxNote } from '../account/test-inbox-note';
import { useStrings } from '../strings';

type Kind = 'address' | 'plan' | 'mail';

/** For each kind of notice, the occasion on which it was last dismissed. Another occasion shows it again. */
const useDismissed = create<Partial<Record<Kind, string>>>()(
  persist(() => ({}), { name: 'dismissedNotices' }),
);

interface BannerProps {
  kind: Kind;
  occasion: string;
  tone: 'info' | 'warning';
  label: string;
  action: ReactNode;
  children: ReactNode;
}

function Banner({ kind, occasion, tone, label, action, children }: BannerProps): ReactNode {
  const t = useStrings();
  if (useDismissed((dismissed) => dismissed[kind] === occasion)) return null;
  return (
    <Box as="section" aria-label={label} position="relative">
      <Notice
        tone={tone}
        actions={action}
        alignItems={{ lg: 'center' }}
        ps={{ base: '4', md: '8' }}
        pe={{ base: '12', md: '16' }}
        borderWidth="0 0 1px"
        borderRadius="0"
      >
        {children}
      </Notice>
      <IconButton
        label={t('notices.dismiss')}
        position="absolute"
        top={{ base: '1', lg: 'calc(50% - 16px)' }}
        insetEnd={{ base: '2', md: '6' }}
        onClick={() => useDismissed.setState({ [kind]: occasion })}
      >
        <X />
      </IconButton>
    </Box>
  );
}

function UnconfirmedAddress({ email }: { email: string }): ReactNode {
  const t = useStrings();
  return (
    <Banner
      kind="address"
      occasion={email}
      tone="info"
      label={t('notices.addressLabel')}
      action={<ResendVerificationButton email={email} />}
    >
      {t('notices.confirmAddress', { email })}
      <TestInboxNote />
    </Banner>
  );
}

function HeldMail({ status }: { status: Answer<'GET /mail/status'>['data'] }): ReactNode {
  const t = useStrings();
  const { email } = useUser();
  const isAdmin = useIsAdmin();
  const hour = useNow((now) => Math.floor(now / HOUR_MS));
  const { awaitsVerification, held, hourlyCap } = status;
  const cause = awaitsVerification ? (isAdmin ? 'ownAddress' : 'adminAddress') : 'cap';
  return (
    <Banner
      kind="mail"
      occasion={`${cause} ${held > 0} ${hour}`}
      tone="warning"
      label={t('notices.mail.label')}
      action={cause === 'ownAddress' && <ResendVerificationButton email={email} />}
    >
      {t(`notices.mail.${cause}`, { email, hourlyCap })} {held > 0 && t('notices.mail.held', { held })}
    </Banner>
  );
}

function ExceededPlan(): ReactNode {
  const t = useStrings();
  const { _id: companyId, subscription } = useCompany();
  const usage = useQuery(apiQuery('GET /companies/:companyId/usage', { params: { companyId } })).data?.data;
  if (!usage) return null;
  const { used, limit } = usage.applicants;
  if (limit === UNLIMITED || used <= limit) return null;
  return (
    <Banner
      kind="plan"
      occasion={`${companyId} ${limit}`}
      tone="warning"
      label={t('notices.planLabel')}
      action={<LinkButton to="/settings/plan">{t('notices.seePlans')}</LinkButton>}
    >
      {t('notices.overPlan', { used, limit, plan: subscription.name })}
    </Banner>
  );
}

/** What the user should know, on every screen. None of it stands in their way. */
export function Notices(): ReactNode {
  const { email, emailVerified } = useUser();
  const isAdmin = useIsAdmin();
  const mail = useQuery({ ...apiQuery('GET /mail/status'), enabled: useCanHire() }).data?.data;
  // An admin who has just confirmed their address is newer than this answer.
  const awaitsVerification = Boolean(mail?.awaitsVerification) && !(isAdmin && emailVerified);
  const isHeld = mail && (mail.awaitsVerification ? awaitsVerification : mail.held > 0);
  return (
    <>
      {isHeld && <HeldMail status={mail} />}
      {!emailVerified && !(isAdmin && awaitsVerification) && <UnconfirmedAddress email={email} />}
      {isAdmin && <ExceededPlan />}
    </>
  );
}
