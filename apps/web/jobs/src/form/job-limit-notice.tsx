import { useIsAdmin } from '@muster/web/session';
import { LinkButton, Notice } from '@muster/web/ui';
import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import { takeFocus } from '../controls/take-focus';
import { useStrings } from '../strings';

export function JobLimitNotice(): ReactNode {
  const t = useStrings();
  const isAdmin = useIsAdmin();
  // A whole address opens in a new tab, so the unsaved job stays in this one.
  const plans = (
    <LinkButton to={`${location.origin}/settings/plan`}>
      {t('limit.plans')}
      <ExternalLink />
    </LinkButton>
  );
  return (
    <Notice
      tone="warning"
      role="alert"
      ref={takeFocus}
      tabIndex={-1}
      outline="none"
      title={t('limit.title')}
      actions={isAdmin && plans}
    >
      {t(isAdmin ? 'limit.admin' : 'limit.member')}
    </Notice>
  );
}
