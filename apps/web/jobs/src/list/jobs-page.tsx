import { apiPages, useInfiniteQuery } from '@muster/web/api';
import { Card, EmptyState, LinkButton, Loaded, LoadMore, Page } from '@muster/web/ui';
import { BriefcaseBusiness, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';
import { JobsTable } from './jobs-table';

export function JobsPage(): ReactNode {
  const t = useStrings();
  const jobs = useInfiniteQuery(apiPages('GET /jobs'));

  const createJob = (
    <LinkButton to="/jobs/create" variant="solid">
      <Plus />
      {t('create.title')}
    </LinkButton>
  );

  return (
    <Page title={t('list.title')} actions={createJob}>
      <Card flush>
        <Loaded query={jobs} failure={t('list.failed')}>
          {({ rows }) =>
            rows.length === 0 ? (
              <EmptyState icon={<BriefcaseBusiness />} title={t('list.empty')} py="20">
                <LinkButton to="/jobs/create">{t('list.emptyAction')}</LinkButton>
              </EmptyState>
            ) : (
              <>
                <JobsTable jobs={rows} />
                <LoadMore query={jobs} failure={t('list.failed')} />
              </>
            )
          }
        </Loaded>
      </Card>
    </Page>
  );
}
