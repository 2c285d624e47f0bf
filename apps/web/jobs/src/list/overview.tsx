import { apiQuery, useQuery, type Answer } from '@muster/web/api';
import { useCommonStrings, useFormat } from '@muster/web/i18n';
import { useCompany } from '@muster/web/session';
import { Button, Card, Notice } from '@muster/web/ui';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { FigureRow } from '../analytics/figures';
import { useStrings } from '../strings';

export type JobTotals = Answer<'GET /jobs/company/:companyId/analytics'>['data'][number];

export function useJobTotals(): UseQueryResult<JobTotals[]> {
  const params = { companyId: useCompany()._id };
  return useQuery({
    ...apiQuery('GET /jobs/company/:companyId/analytics', { params }),
    select: ({ data }) => data,
  });
}

export function Overview({ totals }: { totals: UseQueryResult<JobTotals[]> }): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const format = useFormat();
  const sum = (pick: (job: JobTotals) => number): string | undefined =>
    totals.data && format.number(totals.data.reduce((total, job) => total + pick(job), 0));

  if (totals.isLoadingError) {
    return (
      <Notice
        tone="neutral"
        actions={<Button onClick={() => void totals.refetch()}>{common('retry')}</Button>}
      >
        {t('overview.failed')}
      </Notice>
    );
  }
  return (
    <Card title={t('overview.title')}>
      <FigureRow
        figures={[
          { label: t('overview.active'), value: sum(({ status }) => Number(status === 'active')) },
          { label: t('overview.views'), value: sum(({ totalViews }) => totalViews) },
          { label: t('overview.clicks'), value: sum(({ totalClicks }) => totalClicks) },
          { label: t('figures.applications'), value: sum(({ totalApplications }) => totalApplications) },
        ]}
      />
    </Card>
  );
}
