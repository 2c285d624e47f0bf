import type { PublicJob } from '@muster/contracts';
import { apiQuery, useQuery } from '@muster/web/api';
import { useFormat } from '@muster/web/i18n';
import {
  Badge,
  Card,
  Facts,
  JobStatusBadge,
  LoadedPage,
  Page,
  SidePanelLayout,
  useParams,
} from '@muster/web/ui';
import type { ReactNode } from 'react';
import { ApplyLink } from '../apply-link';
import { useJobWords } from '../describe-job';
import { useStrings } from '../strings';
import { JobApplicants } from './job-applicants';
import { JobText } from './job-text';
import { PublishToggle } from './publish-toggle';

function JobFacts({ job }: { job: PublicJob }): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const words = useJobWords();
  const pay = words.pay(job);
  const facts = [
    { label: t('fields.location'), value: words.place(job) },
    { label: t(job.salary?.showSalary ? 'fields.salary' : 'fields.hiddenSalary'), value: pay },
    { label: t('fields.experience'), value: job.experience && t(`experience.${job.experience}`) },
    { label: t('fields.education'), value: job.education && t(`education.${job.education}`) },
    { label: t('fields.created'), value: format.date(job.createdAt) },
  ];
  return <Facts facts={facts.filter(({ value }) => value)} />;
}

export function JobPage(): ReactNode {
  const t = useStrings();
  const { id = '' } = useParams();
  const query = useQuery(apiQuery('GET /jobs/:id', { params: { id } }));
  const back = { to: '/jobs', label: t('detail.back') };

  return (
    <LoadedPage query={query} failure={t('detail.failed')} back={back}>
      {({ data: job }) => (
        <Page
          title={job.title}
          subtitle={job.department}
          back={back}
          badges={
            <>
              <JobStatusBadge status={job.status} />
              <Badge>{t(`jobType.${job.type}`)}</Badge>
            </>
          }
          actions={<PublishToggle job={job} />}
        >
          <SidePanelLayout
            panel={
              <>
                <JobApplicants jobId={job._id} />
                <Card title={t('detail.facts')}>
                  <JobFacts job={job} />
                </Card>
              </>
            }
          >
            <Card title={t('applyLink.title')}>
              <ApplyLink job={job} />
            </Card>
            <JobText job={job} />
          </SidePanelLayout>
        </Page>
      )}
    </LoadedPage>
  );
}
