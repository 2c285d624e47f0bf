import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import type { PublicJob } from '@muster/contracts';
import { Layout } from '../shared/layout';
import { Outcome } from '../shared/outcome';
import { usePage } from '../shared/page-context';
import { PERSONAL_FIELDS, valueAt } from './application';
import { JobDetails } from './job-details';
import { JobFacts } from './job-facts';
import { MaterialsStep } from './materials-step';
import { PersonalStep } from './personal-step';
import { Progress } from './progress';
import { useOpenStep } from './steps';
import { type ApplicationForm, useApplication } from './use-application';

function Submitted({ form: { job, draft } }: { form: ApplicationForm }): ReactElement {
  const { t } = usePage();
  const name = valueAt(draft.values, PERSONAL_FIELDS.firstName);
  return (
    <Outcome icon={Check} isSuccess level={2} title={t('apply.done.title')}>
      <p>{t('apply.done.thanks', { name, company: job.companyName, job: job.title })}</p>
      <p>{t('apply.done.contact', { email: valueAt(draft.values, PERSONAL_FIELDS.email) })}</p>
    </Outcome>
  );
}

export function ApplyPage({ job: firstJob }: { job: PublicJob }): ReactElement {
  const form = useApplication(firstJob);
  const openStep = useOpenStep();
  const step = form.status === 'sent' ? 'submitted' : openStep;
  const { job } = form;

  return (
    <Layout companyName={job.companyName} logo={job.branding.logo}>
      <div className="apply" data-step={step}>
        <h1 dir="auto">{job.title}</h1>
        <JobFacts job={job} />
        <div className="apply-step">
          <Progress current={step} />
          {step === 'job' && <JobDetails job={job} />}
          {step === 'personal' && <PersonalStep form={form} />}
          {step === 'materials' && <MaterialsStep form={form} />}
          {step === 'submitted' && <Submitted form={form} />}
        </div>
      </div>
    </Layout>
  );
}
