import { apiQuery, keepPreviousData, useQuery } from '@muster/web/api';
import { Flex, Loaded, LoadedPage, Page, Text, useParams } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useJob } from '../job-query';
import { useStrings as useJobStrings } from '../strings';
import { PeriodPicker } from './period/period-picker';
import { usePeriod } from './period/use-period';
import { ExportButton, Report } from './report/report';
import { useView } from './report/use-view';
import { useStrings } from './strings';
import { Traffic } from './traffic';

const HEADING = { as: 'h2', fontSize: 'md', fontWeight: 'semibold' } as const;

export function JobAnalyticsPage(): ReactNode {
  const t = useStrings();
  const jobs = useJobStrings();
  const { id = '' } = useParams();
  const job = useJob(id);
  const period = usePeriod('30');
  const traffic = useQuery({
    ...apiQuery('GET /jobs/:id/analytics', { params: { id }, query: period.query }),
    placeholderData: keepPreviousData,
  });
  const viewing = useView({
    title: jobs('analytics.title'),
    filters: { ...period.query, jobId: id },
    facts: [[t('filters.jobId.label'), job.data?.title ?? '']],
    without: 'departments',
  });

  return (
    <LoadedPage
      query={job}
      failure={jobs('detail.failed')}
      back={{ to: '/jobs', label: jobs('detail.back') }}
    >
      {({ title }) => (
        <Page
          title={jobs('analytics.title')}
          subtitle={title}
          back={{ to: `/jobs/${id}`, label: jobs('edit.back') }}
          actions={<PeriodPicker period={period} />}
        >
          <Text {...HEADING}>{t('traffic')}</Text>
          <Loaded query={traffic} failure={jobs('analytics.failed')}>
            {({ data }) => <Traffic traffic={data} />}
          </Loaded>
          <Flex align="center" justify="space-between" gap="3" mt="4">
            <Text {...HEADING}>{t('hiring')}</Text>
            <ExportButton viewing={viewing} />
          </Flex>
          <Report viewing={viewing} />
        </Page>
      )}
    </LoadedPage>
  );
}
