import { LoaderCircle } from 'lucide-react';
import type { ReactElement } from 'react';
import { usePage } from '../shared/page-context';
import { COVER_LETTER, HONEYPOT, HUMAN_REVIEW, KEEP_FOR_OTHER_JOBS } from './draft';
import { CheckField, LongTextField } from './field';
import { PrivacyNotice } from './privacy-notice';
import { QuestionField } from './question-field';
import { ResumeField } from './resume-field';
import { SelfIdentification } from './self-identification';
import { StepForm } from './step-form';
import type { ApplicationForm } from './use-application';

export function MaterialsStep({ form }: { form: ApplicationForm }): ReactElement {
  const { t } = usePage();
  const { screeningQuestions: questions, companyName: company } = form.job;
  const isSending = form.status === 'sending';
  const action = form.faults?.remedy === 'retry' ? 'common.tryAgain' : 'apply.submit';

  return (
    <StepForm
      form={form}
      step="materials"
      intro={t('apply.materialsIntro')}
      onSubmit={() => void form.submit()}
      action={
        <>
          {isSending && <LoaderCircle className="spinner" aria-hidden />}
          {t(isSending ? 'apply.sending' : action)}
        </>
      }
    >
      <ResumeField form={form} label={t('apply.fields.resume')} required />
      <LongTextField form={form} path={COVER_LETTER.path} label={t('apply.fields.coverLetter')} rows={5} />
      <input
        hidden
        name={HONEYPOT}
        autoComplete="off"
        value={form.draft.values[HONEYPOT] ?? ''}
        onChange={({ target }) => form.setValue(HONEYPOT, target.value)}
      />
      {questions.length > 0 && <h3>{t('apply.questions')}</h3>}
      {questions.map((question) => (
        <QuestionField key={question.id} form={form} question={question} />
      ))}
      <h3>{t('privacy.heading')}</h3>
      <div className="consents">
        <p>{t('privacy.ranking', { company })}</p>
        <CheckField form={form} path={HUMAN_REVIEW} label={t('privacy.humanReview')} />
        <CheckField
          form={form}
          path={KEEP_FOR_OTHER_JOBS}
          label={t('privacy.keepForOtherJobs', { company })}
        />
      </div>
      {form.asksSelfIdentification && <SelfIdentification form={form} />}
      <PrivacyNotice form={form} />
    </StepForm>
  );
}
