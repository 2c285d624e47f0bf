import { useCanHire } from '@muster/web/session';
import { DocumentTitle, EmptyState, LinkButton, Outlet } from '@muster/web/ui';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from './strings';

/** An interviewer may still arrive here, by a pasted link or a change of role. */
export function HiringOnly(): ReactNode {
  const t = useStrings();
  if (useCanHire()) return <Outlet />;
  return (
    <>
      <DocumentTitle title={t('list.title')} />
      <EmptyState level="h1" icon={<Lock />} title={t('forbidden.title')} description={t('forbidden.advice')}>
        <LinkButton to="/applicants">{t('applicants.view')}</LinkButton>
      </EmptyState>
    </>
  );
}
