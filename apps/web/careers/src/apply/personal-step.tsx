import { ArrowRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { usePage } from '../shared/page-context';
import { PERSONAL_FIELDS, type PersonalField } from './draft';
import { type FieldProps, TextField } from './field';
import { PrivacyNotice } from './privacy-notice';
import { ResumeField } from './resume-field';
import { StepForm } from './step-form';
import type { ApplicationForm } from './use-application';

export function PersonalStep({ form }: { form: ApplicationForm }): ReactElement {
  const { t } = usePage();
  const field = (name: PersonalField): FieldProps => ({
    form,
    path: PERSONAL_FIELDS[name].path,
    label: t(`apply.fields.${name}`),
  });

  return (
    <StepForm
      form={form}
      step="personal"
      intro={t('apply.personalIntro', { company: form.job.companyName })}
      onSubmit={form.finishPersonal}
      action={
        <>
          {t('apply.next')}
          <ArrowRight aria-hidden />
        </>
      }
    >
      <div className="resume-first">
        <ResumeField form={form} label={t('apply.prefill.label')} />
        <p role="status" data-prefill={form.prefill}>
          {t(`apply.prefill.states.${form.prefill}`)}
        </p>
      </div>
      <TextField {...field('firstName')} className="half" required autoComplete="given-name" />
      <TextField {...field('lastName')} className="half" required autoComplete="family-name" />
      <TextField {...field('email')} className="half" required type="email" autoComplete="email" />
      <TextField {...field('phoneNumber')} className="half" required type="tel" autoComplete="tel" />
      <TextField {...field('city')} className="third" autoComplete="address-level2" />
      <TextField {...field('state')} className="third" autoComplete="address-level1" />
      <TextField {...field('country')} className="third" autoComplete="country-name" />
      <PrivacyNotice form={form} />
    </StepForm>
  );
}
