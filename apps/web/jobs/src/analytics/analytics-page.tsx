import { apiQuery, keepPreviousData, useQuery } from '@muster/web/api';
import { Loaded, LoadedPage, oneOf, Page, Select, useParams, useUrlState } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useJob } from '../job-query';
import { useStrings } from '../strings';
import { Traffic } from './traffic';

const PERIODS = ['7', '30', '90', '365'];
const USUAL_PERIOD = '30';

export function AnalyticsPage(): ReactNode {
  const t = useStrings();
  const { id = '' } = useParams();
  const [params, setParams] = useUrlState();
  const days = oneOf(PERIODS, params.get('days')) ?? USUAL_PERIOD;
  const traffic = useQuery({
    ...apiQuery('GET /jobs/:id/analytics', { params: { id }, query: { days } }),
    placeholderData: keepPreviousData,
  });

  const choosePeriod = (
    <Select
      aria-label={t('analytics.period')}
      options={PERIODS.map((value) => ({ value, label: t('analytics.lastDays', { days: value }) }))}
      value={days}
      onChange={({ target }) => setParams({ days: target.value })}
    />
  );

  return (
    <LoadedPage
      query={useJob(id)}
      failure={t('detail.failed')}
      back={{ to: '/jobs', label: t('detail.back') }}
    >
      {(job) => (
        <Page
          title={t('analytics.title')}
          subtitle={job.title}
          back={{ to: `/jobs/${id}`, label: t('edit.back') }}
          actions={choosePeriod}
        >
          <Loaded query={traffic} failure={t('analytics.failed')}>
            {({ data }) => <Traffic traffic={data} />}
          </Loaded>
        </Page>
      )}
    </LoadedPage>
  );
}
