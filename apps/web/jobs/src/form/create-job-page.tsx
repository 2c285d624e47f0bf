import type { Job } from '@muster/contracts';
import { BulletList, Card, Flex, JobStatusBadge, LinkButton, Page } from '@muster/web/ui';
import { useState, type ReactNode } from 'react';
import { ApplyLink } from '../apply-link';
import { takeFocus } from '../controls/take-focus';
import { useStrings } from '../strings';
import { JobForm } from './job-form';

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
          <Card title={t('create.next.title')}>
            <BulletList
              items={[
                t(job.status === 'active' ? 'create.next.share' : 'create.next.publish'),
                t('create.next.review'),
              ]}
            />
          </Card>
          <Flex>
            <LinkButton to={`/jobs/${job._id}`} variant="solid" ref={takeFocus}>
              {t('create.viewDetails')}
            </LinkButton>
          </Flex>
        </>
      ) : (
        <JobForm onSaved={setJob} />
      )}
    </Page>
  );
}
