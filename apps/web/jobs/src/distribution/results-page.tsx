import { apiAllRows, apiQuery, keepPreviousData, useQuery } from '@muster/web/api';
import { Card, EmptyState, Flex, LinkButton, Loaded, Page, Select, useUrlState } from '@muster/web/ui';
import { ChartColumn } from 'lucide-react';
import type { ReactNode } from 'react';
import { PeriodPicker } from '../analytics/period/period-picker';
import { usePeriod } from '../analytics/period/use-period';
import { Budget } from './budget';
import { Expenses } from './expenses';
import { ResultsTable } from './results-table';
import { Definitions, ResultsTotals } from './results-totals';
import { useKeepsBoards } from './roles';
import { useStrings } from './strings';

export function ResultsPage(): ReactNode {
  const t = useStrings();
  const keepsBoards = useKeepsBoards();
  const [params, setParams] = useUrlState();
  const jobId = params.get('jobId') || undefined;
  const period = usePeriod('90');
  const filters = { ...period.query, jobId };
  const jobs = useQuery(apiAllRows('GET /jobs')).data ?? [];
  const results = useQuery({
    ...apiQuery('GET /job-distribution/analytics', { query: filters }),
    placeholderData: keepPreviousData,
  });

  const chooseJob = (
    <Select
      aria-label={t('postings.job')}
      root={{ w: '72' }}
      placeholder={t('results.allJobs')}
      options={jobs.map(({ _id, title }) => ({ value: _id, label: title }))}
      value={jobId ?? ''}
      onChange={({ target }) => setParams({ jobId: target.value })}
    />
  );
  const nothing = (
    <EmptyState icon={<ChartColumn />} title={t('results.empty')} description={t('results.emptyHint')}>
      <LinkButton to="/job-distribution">{t('results.publish')}</LinkButton>
    </EmptyState>
  );

  return (
    <Page title={t('results.title')} back={{ to: '/job-distribution', label: t('results.back') }}>
      <Flex gap="2" wrap="wrap" align="start">
        <PeriodPicker period={period} />
        {chooseJob}
      </Flex>
      <Loaded query={results} failure={t('results.failed')}>
        {({ data }) => (
          <>
            <ResultsTotals results={data} />
            <Card flush title={t('results.byBoard')}>
              {data.byBoard.length === 0 ? nothing : <ResultsTable rows={data.byBoard} filters={filters} />}
            </Card>
          </>
        )}
      </Loaded>
      <Definitions />
      {keepsBoards && (
        <>
          <Budget />
          <Expenses jobs={jobs} jobId={jobId} />
        </>
      )}
    </Page>
  );
}
