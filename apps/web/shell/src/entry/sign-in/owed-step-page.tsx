import { refreshSession, useSession } from '@muster/web/session';
import { Enrolment } from '@muster/web/two-step';
import { Button, EntryPage, Stack, useLocation } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useLogout } from '../../frame/use-logout';
import { ProviderForm } from './provider-form';
import { useStrings } from './strings';

/** Stands in for every screen until the member meets the company's rules for signing in. */
export function OwedStepPage(): ReactNode {
  const t = useStrings();
  const logout = useLogout();
  const session = useSession();
  const { pathname, search } = useLocation();
  if (session.status !== 'signed-in' || !session.owes || !session.company) return null;

  const { owes, company } = session;
  const footer = (
    <Button variant="ghost" onClick={logout}>
      {t('owed.logout')}
    </Button>
  );
  return (
    <EntryPage
      title={t(`owed.${owes}.title`)}
      subtitle={t(`owed.${owes}.lead`, { company: company.name })}
      footer={footer}
    >
      {owes === 'two-step' ? (
        <Enrolment Actions={Stack} onDone={() => void refreshSession()} />
      ) : (
        <ProviderForm companyId={company._id} returnTo={pathname + search} />
      )}
    </EntryPage>
  );
}
