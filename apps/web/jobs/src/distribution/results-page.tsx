import type { BoardResults } from '@muster/contracts';
import { apiAllRows, apiQuery, keepPreviousData, useQuery } from '@muster/web/api';
import { useFormat } from '@muster/web/i18n';
import {
  Card,
  DataTable,
  EmptyState,
  Flex,
  LinkButton,
  Loaded,
  Page,
  Select,
  Text,
  useUrlState,
  type Column,
} from '@muster/web/ui';
import { ChartColumn } from 'lucide-react';
import type { ReactNode } from 'react';
import { FigureRow } from '../analytics/figures';
import { Budget } from './budget';
import { useDollars } from './dollars';
import { Expenses } from './expenses';
import { useKeepsBoards } from './roles';
import { useStrings } from './strings';

type Row = BoardResults & { _id: string };

const COUNTS = ['postings', 'views', 'clicks', 'applications', 'hires'] as const;

function ResultsTable({ rows }: { rows: BoardResults[] }): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const dollars = useDollars();
  const figures: { header: string; cell(row: BoardResults): string }[] = [
    ...COUNTS.map((name) => ({
      header: t(`results.${name}`),
      cell: (row: BoardResults) => format.number(row[name]),
    })),
    { header: t('results.cost'), cell: ({ cost }) => dollars(cost) },
    {
      header: t('results.costPerHire'),
      cell: ({ costPerHire }) => (costPerHire === null ? t('results.noData') : dollars(costPerHire)),
    },
  ];
  const columns: Column<Row>[] = [
    {
      header: t('results.board'),
      cell: (row) => (
        <>
          <Text fontWeight="medium" overflowWrap="anywhere">
            {row.name}
          </Text>
          <Flex hideFrom="xl" wrap="wrap" columnGap="3" color="fg.muted">
            {figures.map(({ header, cell }) => (
              <span key={header}>{`${header}: ${cell(row)}`}</span>
            ))}
          </Flex>
        </>
      ),
    },
    ...figures.map((figure): Column<Row> => ({ ...figure, from: 'xl', width: '28', align: 'end' })),
  ];
  return (
    <DataTable
      label={t('results.byBoard')}
      columns={columns}
      rows={rows.map((row) => ({ ...row, _id: row.board }))}
    />
  );
}

export function ResultsPage(): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const keepsBoards = useKeepsBoards();
  const [params, setParams] = useUrlState();
  const jobId = params.get('jobId') || undefined;
  const jobs = useQuery(apiAllRows('GET /jobs')).data ?? [];
  const results = useQuery({
    ...apiQuery('GET /job-distribution/analytics', { query: { jobId } }),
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
    <Page
      title={t('results.title')}
      back={{ to: '/job-distribution', label: t('title') }}
      actions={chooseJob}
    >
      <Loaded query={results} failure={t('results.failed')}>
        {({ data }) => (
          <>
            <Card>
              <FigureRow
                figures={[
                  { label: t('results.views'), value: format.number(data.totalViews) },
                  { label: t('results.clicks'), value: format.number(data.totalClicks) },
                  { label: t('results.applications'), value: format.number(data.totalApplications) },
                  { label: t('results.hires'), value: format.number(data.totalHires) },
                ]}
              />
            </Card>
            <Card flush title={t('results.byBoard')}>
              {data.byBoard.length === 0 ? nothing : <ResultsTable rows={data.byBoard} />}
            </Card>
          </>
        )}
      </Loaded>
      <Text maxW="80ch" textStyle="detail" color="fg.muted">
        {t('results.method')}
      </Text>
      {keepsBoards && (
        <>
          <Budget />
          <Expenses jobs={jobs} jobId={jobId} />
        </>
      )}
    </Page>
  );
}
