import type { JobTargetStatus } from '@muster/contracts';
import { api, apiQuery, refreshAfter, useQuery } from '@muster/web/api';
import { useCompany } from '@muster/web/session';
import {
  ActionButton,
  Badge,
  Card,
  Flex,
  LinkButton,
  Loaded,
  Notice,
  ProviderFailure,
  RowsSkeleton,
  Stack,
  Text,
  useLocation,
} from '@muster/web/ui';
import { useEffect, type ReactNode } from 'react';
import { CredentialsForm } from '../integrations/credentials-form';
import { StatusReports } from '../integrations/status-reports';
import { SignOnButton } from './sign-on-button';
import { Spending } from './spending';
import { useStrings } from './strings';
import { Switches } from './switches';

const ANCHOR = 'premium-distribution';

const TONES = {
  disabled: 'neutral',
  'needs-address': 'warning',
  pending: 'info',
  failed: 'error',
  ready: 'success',
} as const;

function NextStep({ status, failure, settings, jobTargetCompanyId }: JobTargetStatus): ReactNode {
  const t = useStrings();
  const setUp = (label: string): ReactNode => (
    <ActionButton
      failure={t('setUp.failed')}
      run={() =>
        api('POST /companies/premium-distribution/setup', { body: {} }).finally(() =>
          refreshAfter('job.boards-changed'),
        )
      }
    >
      {label}
    </ActionButton>
  );

  if (status === 'needs-address')
    return (
      <Notice
        tone="warning"
        actions={<LinkButton to="/settings/company">{t('setUp.addAddress')}</LinkButton>}
      >
        {t('setUp.needsAddress')}
      </Notice>
    );
  if (status === 'failed')
    return (
      <Notice tone="error" title={t('setUp.failed')} actions={setUp(t('setUp.retry'))}>
        {failure && <ProviderFailure {...failure} />}
      </Notice>
    );
  if (status === 'pending')
    return (
      <Notice tone="info" actions={setUp(t('setUp.now'))}>
        {t('setUp.pending')}
      </Notice>
    );
  if (status !== 'ready') return null;
  return (
    <Flex align="center" wrap="wrap" gap="2">
      <Text flex="1 1 14rem" textStyle="detail" color="fg.muted">
        {t(settings.metadata.demo ? 'setUp.doneAsDemo' : 'setUp.done', { id: jobTargetCompanyId })}
      </Text>
      {settings.jobPostingsEnabled && <SignOnButton page="marketplace" />}
      <SignOnButton page="jobManager" />
    </Flex>
  );
}

export function PremiumPanel(): ReactNode {
  const t = useStrings();
  const query = useQuery(
    apiQuery('GET /job-target/companies/:companyId/status', { params: { companyId: useCompany()._id } }),
  );
  const status = query.data?.data.status;
  const isLinkedTo = useLocation().hash === `#${ANCHOR}` && status !== undefined;
  useEffect(() => {
    if (isLinkedTo) document.getElementById(ANCHOR)?.scrollIntoView();
  }, [isLinkedTo]);

  return (
    <Card
      id={ANCHOR}
      scrollMarginTop="20"
      title={t('title')}
      aside={
        status && status !== 'not-configured' && <Badge tone={TONES[status]}>{t(`status.${status}`)}</Badge>
      }
    >
      <Stack gap="4">
        <CredentialsForm kind="jobtarget" />
        <Loaded query={query} failure={t('failed')} skeleton={<RowsSkeleton rows={2} />}>
          {({ data }) =>
            data.status !== 'not-configured' && (
              <>
                <NextStep {...data} />
                <Switches settings={data.settings} />
                {data.settings.setupComplete && <StatusReports provider="jobtarget" />}
              </>
            )
          }
        </Loaded>
        <Stack pt="4" borderTopWidth="1px" borderColor="border.muted">
          <Spending />
        </Stack>
      </Stack>
    </Card>
  );
}
