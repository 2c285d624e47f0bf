import { useCommonStrings } from '@muster/web/i18n';
import { useCanHire, useRole } from '@muster/web/session';
import { DocumentTitle, EmptyState, LinkButton, Outlet } from '@muster/web/ui';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from './strings';

export function HiringOnly(): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const role = useRole();
  if (useCanHire()) return <Outlet />;
  return (
    <EmptyState
      level="h1"
      icon={<Lock />}
      title={t('forbidden.title')}
      description={t('forbidden.text', { role: common(`roles.${role}`) })}
    >
      <DocumentTitle title={t('forbidden.title')} />
      <LinkButton to="/applicants">{t('forbidden.back')}</LinkButton>
    </EmptyState>
  );
}
