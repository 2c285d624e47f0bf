import { JOB_STATUSES } from '@muster/contracts/plain';
import { apiPages, exporterOf, keepPreviousData, useInfiniteQuery } from '@muster/web/api';
import { useCommonStrings } from '@muster/web/i18n';
import { useRole } from '@muster/web/session';
import {
  Button,
  Card,
  EmptyState,
  ExportMenu,
  Flex,
  LinkButton,
  Loaded,
  LoadMore,
  oneOf,
  Page,
  SearchField,
  Select,
  useUrlState,
} from '@muster/web/ui';
import { BriefcaseBusiness, Plus, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';
import { CareersSiteButton } from './careers-site';
import { JobsTable } from './jobs-table';
import { Overview, useJobTotals } from './overview';

function NoJobs(): ReactNode {
  const t = useStrings();
  const seesOnlyOwn = useRole() === 'hiring_manager';
  return (
    <EmptyState
      icon={<BriefcaseBusiness />}
      title={t(seesOnlyOwn ? 'list.noneOwn' : 'list.empty')}
      description={seesOnlyOwn ? t('list.onlyOwn') : undefined}
      py="20"
    >
      <LinkButton to="/jobs/create">{t('list.emptyAction')}</LinkButton>
    </EmptyState>
  );
}

export function JobsPage(): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const [params, setParams] = useUrlState();
  const search = params.get('search') || undefined;
  const status = oneOf(JOB_STATUSES, params.get('status'));
  const jobs = useInfiniteQuery({
    ...apiPages('GET /jobs', { query: { search, status } }),
    placeholderData: keepPreviousData,
  });
  const totals = useJobTotals();
  const hasNoJobs = !search && !status && !jobs.isPlaceholderData && jobs.data?.rows.length === 0;

  const actions = (
    <>
      <CareersSiteButton />
      <LinkButton to="/jobs/create" variant="solid">
        <Plus />
        {t('create.title')}
      </LinkButton>
    </>
  );

  const noMatch = (
    <EmptyState icon={<SearchX />} title={t('list.noMatch')}>
      <Button onClick={() => setParams({ search: undefined, status: undefined })}>{t('list.clear')}</Button>
    </EmptyState>
  );

  return (
    <Page title={t('list.title')} subtitle={t('list.subtitle')} actions={actions}>
      {hasNoJobs ? (
        <Card flush>
          <NoJobs />
        </Card>
      ) : (
        <>
          <Overview totals={totals} />
          <Card flush>
            <Flex gap="2" wrap="wrap" p="3" borderBottomWidth="1px">
              <SearchField
                label={t('list.search')}
                placeholder={t('list.searchHint')}
                flex="1 1 14rem"
                maxW={{ sm: 'sm' }}
                value={search ?? ''}
                onSearch={(text) => setParams({ search: text }, { replace: true })}
              />
              <Select
                aria-label={t('list.status')}
                root={{ w: { base: 'full', sm: '44' } }}
                placeholder={t('list.anyStatus')}
                options={JOB_STATUSES.map((value) => ({ value, label: common(`jobStatus.${value}`) }))}
                value={status ?? ''}
                onChange={({ target }) => setParams({ status: target.value })}
              />
              <Flex ms="auto">
                <ExportMenu save={exporterOf('GET /exports/jobs', { search, status })} />
              </Flex>
            </Flex>
            <Loaded query={jobs} failure={t('list.failed')}>
              {({ rows }) =>
                rows.length === 0 ? (
                  noMatch
                ) : (
                  <>
                    <JobsTable jobs={rows} totals={totals.data} />
                    <LoadMore query={jobs} failure={t('list.failed')} />
                  </>
                )
              }
            </Loaded>
          </Card>
        </>
      )}
    </Page>
  );
}
