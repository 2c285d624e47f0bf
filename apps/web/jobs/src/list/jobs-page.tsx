import { apiPages, useInfiniteQuery } from '@muster/web/api';
import { useRole } from '@muster/web/session';
import { Card, EmptyState, LinkButton, Loaded, LoadMore, Page } from '@muster/web/ui';
import { BriefcaseBusiness, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';
import { JobsTable } from './jobs-table';

export function JobsPage(): ReactNode {
  const t = useStrings();
  const seesOnlyOwn = useRole() === 'hiring_manager';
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
              <EmptyState
                icon={<BriefcaseBusiness />}
                title={t(seesOnlyOwn ? 'list.noneOwn' : 'list.empty')}
                description={seesOnlyOwn ? t('list.onlyOwn') : undefined}
                py="20"
              >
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
