import { apiPages, keepPreviousData, useInfiniteQuery } from '@muster/web/api';
import {
  Button,
  Card,
  EmptyState,
  LinkButton,
  Loaded,
  LoadMore,
  Page,
  RowsSkeleton,
  Stack,
  useUrlState,
} from '@muster/web/ui';
import { SearchX, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';
import { ApplicantsTable } from './applicants-table';
import { FilterBar } from './filter-bar';
import { filtersOf } from './filters';

export function ApplicantsPage(): ReactNode {
  const t = useStrings();
  const [params, setParams] = useUrlState();
  const filters = filtersOf(params);
  const applicants = useInfiniteQuery({
    ...apiPages('GET /applicants', { query: filters }),
    placeholderData: keepPreviousData,
  });

  const empty =
    filters.search || filters.status || filters.jobId ? (
      <EmptyState icon={<SearchX />} title={t('list.noMatch')} py="20">
        <Button onClick={() => setParams({ search: undefined, status: undefined, jobId: undefined })}>
          {t('list.clear')}
        </Button>
      </EmptyState>
    ) : (
      <EmptyState icon={<Users />} title={t('list.empty')} description={t('list.emptyAdvice')} py="20">
        <LinkButton to="/jobs">{t('list.emptyAction')}</LinkButton>
      </EmptyState>
    );

  return (
    <Page title={t('list.title')}>
      <Stack gap="3">
        <FilterBar />
        <Card flush aria-busy={applicants.isPlaceholderData}>
          <Loaded query={applicants} failure={t('list.failed')} skeleton={<RowsSkeleton rows={10} />}>
            {({ rows }) =>
              rows.length === 0 ? (
                empty
              ) : (
                <>
                  <ApplicantsTable applicants={rows} />
                  <LoadMore query={applicants} failure={t('list.failed')} />
                </>
              )
            }
          </Loaded>
        </Card>
      </Stack>
    </Page>
  );
}
