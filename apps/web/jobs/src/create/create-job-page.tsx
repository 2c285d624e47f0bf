import type { Job } from '@muster/contracts';
import { Card, Flex, JobStatusBadge, LinkButton, Page } from '@muster/web/ui';
import { useState, type ReactNode } from 'react';
import { ApplyLink } from '../apply-link';
import { useStrings } from '../strings';
import { JobForm } from './job-form';

/** The button that had the focus has gone with the form. */
const takeFocus = (element: HTMLElement | null): void => element?.focus();

export function CreateJobPage(): ReactNode {
  const t = useStrings();
  const [job, setJob] = useState<Job>();

  return (
    <Page
      narrow
      title={t(job ? 'create.done' : 'create.title')}
      back={{ to: '/jobs', label: t('detail.back') }}
    >
      {job ? (
        <>
          <Card title={job.title} aside={<JobStatusBadge status={job.status} />}>
            <ApplyLink job={job} />
          </Card>
          <Flex>
            <LinkButton to={`/jobs/${job._id}`} variant="solid" ref={takeFocus}>
              {t('create.viewDetails')}
            </LinkButton>
          </Flex>
        </>
      ) : (
        <JobForm onCreated={setJob} />
      )}
    </Page>
  );
}
