import type { Job } from '@muster/contracts';
import { apiAllRows, useQuery } from '@muster/web/api';
import { EmptyState, LinkButton, Loaded, RowsSkeleton } from '@muster/web/ui';
import { BriefcaseBusiness } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from '../list/strings';
import { useFilters } from '../list/use-filters';

export interface JobChoice {
  all: Job[];
  /** The list's job, or the only one that there is. */
  jobId: string;
}

export function WithJobs({ children }: { children(choice: JobChoice): ReactNode }): ReactNode {
  const t = useStrings();
  const [{ jobId }] = useFilters();
  const jobs = useQuery(apiAllRows('GET /jobs'));
  // A form takes its job once, and an outdated list lacks the one that was just created.
  const isOutdated = jobs.isFetching && !jobs.isFetchedAfterMount;
  return (
    <Loaded
      query={{ ...jobs, data: isOutdated ? undefined : jobs.data }}
      failure={t('upload.jobsFailed')}
      skeleton={<RowsSkeleton rows={2} />}
    >
      {(rows) =>
        rows.length > 0 ? (
          children({
            all: rows,
            jobId: rows.find(({ _id }) => _id === jobId || rows.length === 1)?._id ?? '',
          })
        ) : (
          <EmptyState icon={<BriefcaseBusiness />} title={t('upload.noJobs')}>
            <LinkButton to="/jobs">{t('emptyAction')}</LinkButton>
          </EmptyState>
        )
      }
    </Loaded>
  );
}
