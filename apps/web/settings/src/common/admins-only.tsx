import { useIsAdmin } from '@muster/web/session';
import { Card, EmptyState, LinkButton, Outlet } from '@muster/web/ui';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';

export function AdminsOnly(): ReactNode {
  const t = useStrings();
  if (useIsAdmin()) return <Outlet />;
  return (
    <Card>
      <EmptyState icon={<Lock />} title={t('forbidden.title')} description={t('forbidden.description')}>
        <LinkButton to="/settings">{t('forbidden.back')}</LinkButton>
      </EmptyState>
    </Card>
  );
}
