import { apiQuery, useQuery } from '@muster/web/api';
import { useCommonStrings } from '@muster/web/i18n';
import { Card, CopyLink, LinkButton, ReachNotice, Stack, Text } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';
import { useActiveJobs } from './queries';

/** What a company that has no applicants yet should do now. */
export function NextStep(): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const active = useActiveJobs().data;
  const newest = useQuery(apiQuery('GET /jobs', { query: { limit: 1 } })).data?.data;
  if (!active || !newest) return null;

  const job = active[0] ?? newest[0];
  const step = active[0] ? 'share' : job ? 'publish' : 'create';
  return (
    <Card title={t(`dashboard.next.${step}.title`)} bg="accent.subtle" borderColor="accent.muted">
      <Stack gap="3" maxW="2xl">
        <Text color="fg.muted">{t(`dashboard.next.${step}.text`, { job: job?.title ?? '' })}</Text>
        {step === 'share' ? (
          <>
            <CopyLink label={common('link.apply')} url={job?.applyUrl ?? ''} />
            <ReachNotice link />
          </>
        ) : (
          <LinkButton to={job ? `/jobs/${job._id}` : '/jobs/create'} variant="solid" alignSelf="start">
            {t(`dashboard.next.${step}.action`)}
          </LinkButton>
        )}
      </Stack>
    </Card>
  );
}
