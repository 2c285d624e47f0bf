import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import { JobFacts } from '../job/job-facts';
import { Layout } from '../shared/layout';
import { Outcome } from '../shared/outcome';
import { usePage } from '../shared/page-context';
import { linkTo } from '../shared/trail';
import { PERSONAL_FIELDS, valueAt } from './draft';
import { JobDetails } from './job-details';
import { MaterialsStep } from './materials-step';
import { PersonalStep } from './personal-step';
import { Progress } from './progress';
import { type ApplicationForm, type Opening, useApplication } from './use-application';

function Submitted({ form: { job, draft, boardLink } }: { form: ApplicationForm }): ReactElement {
  const { t } = usePage();
  const name = valueAt(draft.values, PERSONAL_FIELDS.firstName);
  return (
    <Outcome icon={Check} isSuccess level={2} title={t('apply.done.title')}>
      <p>{t('apply.done.thanks', { name, company: job.companyName, job: job.title })}</p>
      <p>{t('apply.done.contact', { email: valueAt(draft.values, PERSONAL_FIELDS.email) })}</p>
      <a className="button" href={boardLink}>
        {t('common.openJobsAt', { company: job.companyName })}
      </a>
      <a href="/">{t('common.goHome')}</a>
    </Outcome>
  );
}

export function ApplyPage(opening: Opening): ReactElement {
  const { t } = usePage();
  const form = useApplication(opening);
  const { job, step } = form;

  return (
    <Layout brand={job} link={{ href: form.boardLink, label: t('common.allJobs') }}>
      <div className="apply" data-step={step}>
        <h1 dir="auto">{job.title}</h1>
        <JobFacts job={job} />
        <div className="apply-step">
          <Progress current={step} />
          {step !== 'job' && (
            <noscript>
              <p className="note">
                <span>
                  {t('job.needsScript')}{' '}
                  <a href={linkTo(job.jobUrl, opening.trail)}>{t('apply.backToJob')}</a>
                </span>
              </p>
            </noscript>
          )}
          {step === 'job' && <JobDetails form={form} />}
          {step === 'personal' && <PersonalStep form={form} />}
          {step === 'materials' && <MaterialsStep form={form} />}
          {step === 'submitted' && <Submitted form={form} />}
        </div>
      </div>
    </Layout>
  );
}
