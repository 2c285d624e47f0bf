import { Badge, Card, JobStatusBadge, LoadedPage, Page, SidePanelLayout, useParams } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { ApplyLink } from '../apply-link';
import { DistributionCard, JobTargetBadge } from '../distribution/job-boards';
import { useJob } from '../job-query';
import { MatchingCard } from '../matching/matching-card';
import { Rescoring } from '../matching/rescoring';
import { useStrings } from '../strings';
import { JobActions } from './job-actions';
import { JobQuestions } from './job-questions';
import { JobText } from './job-text';
import { HiringTeam, JobFacts, PipelineCounts } from './side-cards';

export function JobPage(): ReactNode {
  const t = useStrings();
  const { id = '' } = useParams();
  const back = { to: '/jobs', label: t('detail.back') };

  return (
    <LoadedPage query={useJob(id)} failure={t('detail.failed')} back={back}>
      {(job) => (
        <Page
          key={job._id}
          title={job.title}
          subtitle={job.department}
          back={back}
          badges={
            <>
              <JobStatusBadge status={job.status} />
              <Badge>{t(`jobType.${job.type}`)}</Badge>
              <JobTargetBadge job={job} />
            </>
          }
          actions={<JobActions job={job} />}
        >
          <Rescoring job={job} />
          <SidePanelLayout
            panel={
              <>
                <PipelineCounts job={job} />
                <JobFacts job={job} />
                <HiringTeam job={job} />
              </>
            }
          >
            <JobText job={job} />
            <DistributionCard job={job} />
            <Card title={t('applyLink.title')}>
              <ApplyLink job={job} />
            </Card>
            <JobQuestions job={job} />
            <MatchingCard job={job} />
          </SidePanelLayout>
        </Page>
      )}
    </LoadedPage>
  );
}
