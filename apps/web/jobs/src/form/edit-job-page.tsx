import {
  JobStatusBadge,
  LoadedPage,
  Notice,
  Page,
  toast,
  useLocation,
  useNavigate,
  useParams,
} from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useJob } from '../job-query';
import { useStrings } from '../strings';
import { JobForm } from './job-form';

export function EditJobPage(): ReactNode {
  const t = useStrings();
  const navigate = useNavigate();
  const isCopy = useLocation().state === 'copy';
  const { id = '' } = useParams();

  function leave(): void {
    toast.success(t('edit.saved'));
    void navigate(`/jobs/${id}`);
  }

  return (
    <LoadedPage
      query={useJob(id)}
      failure={t('detail.failed')}
      back={{ to: '/jobs', label: t('detail.back') }}
    >
      {(job) => (
        <Page
          narrow
          title={t('actions.edit')}
          subtitle={job.title}
          badges={<JobStatusBadge status={job.status} />}
          back={{ to: `/jobs/${id}`, label: t('edit.back') }}
        >
          {isCopy && (
            <Notice tone="success" role="status">
              {t('actions.duplicated')}
            </Notice>
          )}
          <JobForm key={job._id} job={job} onSaved={leave} />
        </Page>
      )}
    </LoadedPage>
  );
}
