import { useCommonStrings } from '@muster/web/i18n';
import { useRole } from '@muster/web/session';
import { DocumentTitle, EmptyState, LinkButton } from '@muster/web/ui';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';

export function Forbidden(): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const role = useRole();
  return (
    <>
      <DocumentTitle title={t('forbidden.title')} />
      <EmptyState
        level="h1"
        icon={<Lock />}
        title={t('forbidden.title')}
        description={t('forbidden.text', { role: common(`roles.${role}`) })}
      >
        <LinkButton to="/dashboard">{t('toDashboard')}</LinkButton>
      </EmptyState>
    </>
  );
}
