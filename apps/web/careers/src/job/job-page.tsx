import { ArrowRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { Layout } from '../shared/layout';
import { usePage } from '../shared/page-context';
import { linkTo, type Trail } from '../shared/trail';
import { Invitation, INVITATION_ID } from './invitation';
import { JobArticle } from './job-article';
import { JobFacts } from './job-facts';
import type { ShownJob } from './job-text';

interface JobPageProps {
  job: ShownJob;
  trail?: Trail;
  isPreview?: boolean;
}

export function JobPage({ job, trail, isPreview }: JobPageProps): ReactElement {
  const { t } = usePage();
  const action = (
    <>
      {t('job.apply')}
      <ArrowRight aria-hidden />
    </>
  );
  const allJobs = { href: linkTo(job.careersUrl, trail), label: t('common.allJobs') };

  return (
    <Layout brand={job} link={isPreview ? undefined : allJobs}>
      <div className="apply" data-step="job">
        <h1 dir="auto">{job.title}</h1>
        <JobFacts job={job} />
        <div className="apply-step">
          <JobArticle job={job} />
          {isPreview ? (
            <Invitation detail={t('job.previewNote')}>
              <button type="button" className="button unavailable" aria-describedby={INVITATION_ID} disabled>
                {action}
              </button>
            </Invitation>
          ) : (
            <Invitation>
              <a className="button primary" href={linkTo(job.applyUrl, { ...trail, step: 'personal' })}>
                {action}
              </a>
            </Invitation>
          )}
        </div>
      </div>
    </Layout>
  );
}
