import { LoaderCircle } from 'lucide-react';
import type { ReactElement } from 'react';
import { usePage } from '../shared/page-context';
import { COVER_LETTER } from './application';
import { LongTextField } from './field';
import { QuestionField } from './question-field';
import { ResumeField } from './resume-field';
import { StepForm } from './step-form';
import type { ApplicationForm } from './use-application';

export function MaterialsStep({ form }: { form: ApplicationForm }): ReactElement {
  const { t } = usePage();
  const questions = form.job.screeningQuestions;
  const isSending = form.status === 'sending';

  return (
    <StepForm
      form={form}
      step="materials"
      intro={t('apply.materialsIntro')}
      onSubmit={() => void form.submit()}
      action={
        <>
          {isSending && <LoaderCircle className="spinner" aria-hidden />}
          {t(isSending ? 'apply.sending' : 'apply.submit')}
        </>
      }
    >
      <ResumeField form={form} />
      <LongTextField form={form} path={COVER_LETTER.path} label={t('apply.fields.coverLetter')} rows={5} />
      {questions.length > 0 && <h3>{t('apply.questions')}</h3>}
      {questions.map((question) => (
        <QuestionField key={question.id} form={form} question={question} />
      ))}
    </StepForm>
  );
}
