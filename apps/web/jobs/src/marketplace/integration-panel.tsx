import { useIsAdmin } from '@muster/web/session';
import {
  Badge,
  BulletList,
  Button,
  Card,
  Notice,
  ProviderFailure,
  RowsSkeleton,
  Text,
  TextLink,
  useErrorMessage,
} from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from './strings';
import type { SetUp } from './use-set-up';

const TONES = {
  'not-configured': 'neutral',
  disabled: 'neutral',
  'needs-address': 'warning',
  pending: 'info',
  failed: 'error',
  ready: 'success',
} as const;

function statusOf({ state, isRunning, isReady, error }: SetUp): keyof typeof TONES {
  if (isRunning) return 'pending';
  if (!state || state.status === 'pending') return error ? 'failed' : 'pending';
  return state.status === 'ready' && !isReady ? 'disabled' : state.status;
}

function Explanation({ setUp }: { setUp: SetUp }): ReactNode {
  const t = useStrings();
  const messageOf = useErrorMessage();
  const isAdmin = useIsAdmin();
  const status = statusOf(setUp);
  if (status === 'pending') return <RowsSkeleton rows={1} />;
  if (status === 'ready')
    return <BulletList items={[t('panel.publishes'), t('panel.buy'), t('panel.drafts')]} />;
  if (status === 'failed')
    return (
      <Notice
        tone="warning"
        title={t('panel.failed')}
        actions={<Button onClick={setUp.retry}>{t('panel.retry')}</Button>}
      >
        {setUp.state?.failure ? (
          <ProviderFailure {...setUp.state.failure} />
        ) : (
          <Text>{messageOf(setUp.error, '')}</Text>
        )}
        <Text>{t('panel.unhindered')}</Text>
      </Notice>
    );

  // A whole address opens in a new tab, so the unsaved job stays in this one.
  const settings = `${location.origin}/settings${status === 'needs-address' ? '/company' : '#premium-distribution'}`;
  return (
    <Text color="fg.muted">
      {t(`panel.why.${status}`)}{' '}
      {isAdmin && (
        <TextLink to={settings} textDecoration="underline">
          {t('panel.settings')}
        </TextLink>
      )}
    </Text>
  );
}

export function IntegrationPanel({ setUp }: { setUp: SetUp }): ReactNode {
  const t = useStrings();
  const status = statusOf(setUp);
  return (
    <Card
      title={t('panel.title')}
      aside={<Badge tone={TONES[status]}>{t(`panel.status.${status}`)}</Badge>}
      textStyle="detail"
    >
      <Explanation setUp={setUp} />
    </Card>
  );
}
