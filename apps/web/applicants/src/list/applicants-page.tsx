import { apiPages, keepPreviousData, useInfiniteQuery } from '@muster/web/api';
import { useCanHire, useRole } from '@muster/web/session';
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
import { UploadResume } from '../upload/upload-resume';
import { ApplicantsTable } from './applicants-table';
import { FilterBar } from './filter-bar';
import { filtersOf } from './filters';

/** The server narrows the list to the member's reach, so an empty one may not mean that nobody has applied. */
function NoApplicants(): ReactNode {
  const t = useStrings();
  const role = useRole();
  const reach = role === 'interviewer' ? 'interviewed' : role === 'hiring_manager' ? 'ownJobs' : 'all';
  return (
    <EmptyState
      icon={<Users />}
      title={t(`list.empty.${reach}.title`)}
      description={t(`list.empty.${reach}.advice`)}
      py="20"
    >
      {reach !== 'interviewed' && <LinkButton to="/jobs">{t('list.emptyAction')}</LinkButton>}
    </EmptyState>
  );
}

export function ApplicantsPage(): ReactNode {
  const t = useStrings();
  const canHire = useCanHire();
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
      <NoApplicants />
    );

  return (
    <Page title={t('list.title')} actions={canHire && <UploadResume />}>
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
